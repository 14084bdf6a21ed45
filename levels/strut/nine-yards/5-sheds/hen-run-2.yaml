name: The hen run
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  HH..#.N.#..*
  HH..#...#...
  .....m..=...
  ....#.t.#...
  ....##=##...
  .......A.%%%
  .."".......f
  *.""M....C..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: W W N wait C W M N N H N W N N E N
legend:
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: E, round: [H3] }
  M: { kind: mutt, facing: E, round: [K8] }
  A: { kind: kennel, facing: W, round: [A6] }
par: 16
solution: W W N wait C W M N N H N W N N E N
