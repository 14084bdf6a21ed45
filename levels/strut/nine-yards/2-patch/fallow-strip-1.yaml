name: The fallow strip
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  *.C."""""..*
  ...."""""...
  ..########..
  ...f........
  ..@@@@@@@@..
  .u.N.M.A....
  ..########..
  m..HH.......
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: W S S M W S H S S E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 16
    solution: E E S W W H wait W S S W S S E E E
legend:
  m: { kind: mutt, facing: E, round: [C8] }
  M: { kind: mutt, facing: S }
  u: { kind: mutt, facing: N, round: [B1] }
  A: { kind: kennel, facing: N }
par: 12
solution: W S S M W S H S S E E E
