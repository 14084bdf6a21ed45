name: The fallow strip
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  *..."""""..*
  ...."""""..A
  ..########..
  ........m...
  ..@@@@@@@@N.
  .C........M.
  ..########..
  ...HH......f
legend:
  m: { kind: mutt, facing: E, round: [L4] }
  M: { kind: mutt, facing: W }
  A: { kind: kennel, facing: W }
par: 17
solution: E W N N E E wait E E E E E C M E E S
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: E W N N E E wait E E E E E C M E E S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: N N wait N N E E E E E E E E E S S S
