name: End of the chain
intro: A bulldog bites whatever is beside it, but its chain is two steps long. Let it see you on one side, and go by on the other.
ground: brown
map: |
  *..&&.......
  ...&&..&&.N.
  ....b..&&.B.
  ..C....&&&&.
  ...&&.......
  ...&&....f..
  ......m.&&..
  &&......&&.*
legend:
  b: { kind: bulldog, facing: E }
  B: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: W, round: [C7] }
par: 22
solution: N wait SSSSEEENN meow NNENNEEEES
