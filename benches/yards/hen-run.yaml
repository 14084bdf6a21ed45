name: The hen run
map: |
  HH..#...#..*
  HH..#...#.mf
  .C....M.=.N.
  ....#...#...
  ....##=##...
  .........%%%
  ..""..t.....
  *.""........
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W }
  t: { kind: terrier, facing: E }
mods: [nine-yards/rules]
params: { lives: 1 }
