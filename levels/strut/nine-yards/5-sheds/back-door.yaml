name: The back door
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ....%....HHH
  ....%..A.HHH
  ..C.=......b
  ....%m.HH..N
  .HH.%..HH...
  .HH.%...M...
  ........##=#
  *f..........
legend:
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: E, round: [L6] }
  A: { kind: kennel, facing: S }
par: 18
solution: E E W wait wait E E H E E E wait C E M S E E
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 19
    solution: E E W wait wait E E H E M E E E S S C E E N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 22
    solution: E wait S S S S S E E E M E E E E N H wait N N E N
