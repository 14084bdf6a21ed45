name: The potting shed
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  *..C........
  ...HHH=HH...
  ...H....H.m.
  ...=....HM..
  ..uHHHH=HN..
  ..f....A....
  .@@@..""""".
  .@@@..""""".
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: E E E E E E C E E S M S S S W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 20
    solution: W S S S W H S S M E E E E S E E E E N N
legend:
  m: { kind: mutt, facing: S, round: [K5] }
  M: { kind: mutt, facing: N }
  u: { kind: mutt, facing: S }
  A: { kind: kennel, facing: S, round: [H8] }
par: 16
solution: E E E E E E C E E S M S S S W W
