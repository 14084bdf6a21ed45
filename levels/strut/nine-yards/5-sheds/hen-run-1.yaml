name: The hen run
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  HH..#..f#..*
  HH..#.m.#...
  .t......=..C
  ...N#..A#...
  ....##=##...
  .........%%%
  .."".M......
  *.""........
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: W W W M W W S H C W N W W S
legend:
  t: { kind: terrier, facing: S }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: W, round: [A7] }
  A: { kind: kennel, facing: S }
par: 15
solution: W W W M W W S S S W W W H N N
