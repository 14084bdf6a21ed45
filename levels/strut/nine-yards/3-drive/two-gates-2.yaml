name: Two gates
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ...#...*#...
  ...#.Mt.#f..
  ...#..AN#...
  ,,,,,,,,,,,,
  ...#..,,..++
  .*.#..,,#m..
  ...#..,,#...
  HH.#++,,#.C*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N wait W H N wait C N N M W W N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: N wait W wait H N C N M W N W N
legend:
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: S, round: [F4] }
  A: { kind: kennel, facing: N, round: [G1] }
par: 13
solution: N wait W H N wait C N N M W W N
