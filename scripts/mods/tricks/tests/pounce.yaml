name: A dog that is leapt over is too startled to bite
map: |
  Cm...N
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [pounce] }
moves: wait pounce:C1 east
expect:
  cat: { location: D1, lives: 9 }
