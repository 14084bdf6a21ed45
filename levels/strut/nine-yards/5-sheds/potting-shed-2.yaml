name: The potting shed
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  *...........
  ...HHH=HH...
  ...H....H...
  .f.=.A..H...
  ...HHHH=H...
  C....uM...N.
  .@@@..""""".
  .@@@.m""""".
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: E E wait C M E E S S E E E E E N N E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 21
    solution: N M E E N E E N E E N N E E E S S S S E S
legend:
  m: { kind: mutt, facing: N, round: [F6] }
  M: { kind: mutt, facing: S, round: [G8] }
  u: { kind: mutt, facing: W, round: [A6] }
  A: { kind: kennel, facing: N }
par: 17
solution: E E wait C M E E S S E E E E E N N E
