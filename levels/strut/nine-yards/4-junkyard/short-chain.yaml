name: A short chain
intro: A bulldog bites whatever is beside it, and ignores a hiss. But its chain reaches only two steps from its post.
ground: brown
map: |
  .C..&&....N.
  ....&&....m.
  ............
  .....b.&&&..
  ..&&.......&
  ..&&...&...f
  .......&....
  *....&......
legend:
  m: { kind: mutt, facing: S, round: [K8] }
  b: { kind: bulldog, facing: E }
par: 24
solution: SSSSSSEEEEESEEN wait NNEENNNN
