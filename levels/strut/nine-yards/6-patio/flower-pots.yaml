name: Flower pots
intro: Chihuahuas never bite, but one bark brings every dog. They turn every second turn, so follow behind their gaze.
map: |
  +,,,,,%....*
  ,.C,,,%....N
  ,,,,,,.b%%%.
  ,,%%c,,,,,m,
  ,,%%,,,%%,,,
  ,,,,,,,%%,,+
  f.""........
  *.""x.......
legend:
  b: { kind: bulldog, facing: N }
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: W }
  x: { kind: chihuahua, facing: N }
par: 19
solution: NEEESSSS hiss NN meow EENEEEE
