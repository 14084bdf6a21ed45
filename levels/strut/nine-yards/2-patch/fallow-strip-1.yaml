name: The fallow strip
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  *..."""""..*
  ...."""""...
  ..########..
  C...M.m...NA
  ..@@@@@@@@..
  .......fu...
  ..########..
  ...HH.......
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.4
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: E N N E E E E E E E E E M S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 15
    solution: E N N M E E E E E E E E E S S
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: N }
  u: { kind: mutt, facing: S }
  A: { kind: kennel, facing: N }
par: 14
solution: E N N E E E E E E E E E S S
