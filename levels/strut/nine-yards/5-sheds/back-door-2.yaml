name: The back door
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ....%....HHH
  ....%.mN.HHH
  ....=f......
  ....%.MHH...
  .HH.%..HH...
  .HH.%..A....
  ..b.....##=#
  *.....C.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N W N N M N N W E H N E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: M E E E E N N N N W N W N W
legend:
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: S, round: [G5] }
  M: { kind: mutt, facing: N, round: [G1] }
  A: { kind: kennel, facing: S, round: [H8] }
par: 13
solution: N N N W M N N W wait E N E E
