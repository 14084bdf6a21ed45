name: A short chain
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
mods: [nine-yards/rules]
params: { lives: 1 }
