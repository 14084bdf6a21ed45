name: Two gates
intro: Terriers watch their rows and columns. Show yourself, step aside while one crouches, and its charge leaves the gate open.
map: |
  ...#...*#...
  ...#....#...
  ..C#....#N..
  ,,,,t,,,,,m,
  ...#..,,..++
  .*.#.T,,#..f
  ...#..,,#...
  HH.#++,,#..*
legend:
  t: [path, { kind: terrier, facing: W }]
  m: [path, { kind: mutt, facing: W, round: [F4] }]
  T: { kind: terrier, facing: E }
par: 17
solution: meow SE hiss ESSSENNEEEENN
