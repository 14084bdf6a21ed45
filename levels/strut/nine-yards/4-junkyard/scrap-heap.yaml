name: The scrap heap
intro: Bulldogs bite anything beside them, seen or not, but stray only two steps from their posts. Barrels block their view.
ground: brown
map: |
  &&......m&&*
  C....b....N.
  ....&&&.....
  ....&&&&....
  .....&&&....
  ............
  ..&......&&.
  *.&..B...&&f
legend:
  m: { kind: mutt, facing: S, round: [I6] }
  b: { kind: bulldog, facing: N }
  B: { kind: bulldog, facing: N }
par: 20
solution: SSSSEEEE meow EEEEEENN claw NN
