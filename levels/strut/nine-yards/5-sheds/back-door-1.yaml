name: The back door
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ....%....HHH
  ....%....HHH
  C...=.......
  ..b.%..HH...
  .HH.%..HH...
  .HH.%..N....
  .....A.m##=#
  *....fM.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N E E E M S E E S S E S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 19
    solution: N E E E M S E E E E E E S wait wait S S W W
legend:
  b: { kind: bulldog, facing: S }
  m: { kind: mutt, facing: W, round: [C7] }
  M: { kind: mutt, facing: N, round: [G6] }
  A: { kind: kennel, facing: E, round: [H7] }
par: 16
solution: N E E E M S E E S S wait H E C S E
