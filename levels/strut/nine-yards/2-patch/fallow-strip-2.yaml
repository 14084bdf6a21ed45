name: The fallow strip
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  *C.."""""..*
  f..."""""A..
  ..########..
  .........u..
  ..@@@@@@@@..
  .Mm...N.....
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
    par: 14
    solution: S S W H M S S S E E E E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 26
    solution: E M E E E E E E E E wait wait W W wait E E S S S S S W W W W
legend:
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: N, round: [B1] }
  u: { kind: mutt, facing: W, round: [C4] }
  A: { kind: kennel, facing: W, round: [E2] }
par: 14
solution: S S W H M S S S E E E E E E
