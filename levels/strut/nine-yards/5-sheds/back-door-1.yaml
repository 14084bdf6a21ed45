name: The back door
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ....%A...HHH
  ....%....HHH
  ....=.......
  ..b.%..HH...
  CHH.%..HH...
  .HH.%.......
  .....N..##=#
  *...Mf.m....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: S S E wait C E H S N M E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: wait wait wait wait wait wait S S E E M E E E
legend:
  b: { kind: bulldog, facing: S }
  m: { kind: mutt, facing: W, round: [C8] }
  M: { kind: mutt, facing: W, round: [B8] }
  A: { kind: kennel, facing: S, round: [F5] }
par: 13
solution: S S E wait C E H S N M E E E
