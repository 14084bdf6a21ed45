name: The hen run
intro: Only a cat fits through a flap. Let a dog run the long way round the fence while you take the short one.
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
par: 17
solution: ESSW wait NNEEEEEEE meow EE
