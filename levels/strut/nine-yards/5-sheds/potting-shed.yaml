name: The potting shed
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  *C......m...
  ...HHH=HH.N.
  ...H..M.H...
  ...=....H...
  ...HHHH=H..A
  ............
  .@@@.w""""".
  f@@@..""""".
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [E3] }
  w: { kind: mutt, facing: E, round: [L7] }
  A: { kind: kennel, facing: W }
par: 18
solution: E E wait E M E E S S wait H N N E E E S E
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 18
    solution: E E wait E M E E S S wait H N N E E E S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 23
    solution: E E wait W S S S E E E wait H E E S S E E N N N N E
