name: Flower pots
intro: Chihuahuas never bite, but one bark brings every dog. They turn every second turn, so follow behind their gaze.
map: |
  +C,,,,%....*
  ,,,,,,%..+..
  ,,+,,,,c,,,,
  ,,,,%%m,+,,,
  ,+,,%%,,,,%%
  ,,,,,,x+,M,.
  f."",,,,,%..
  *.""..+..%.N
legend:
  C: [path, cat]
  c: [path, { kind: chihuahua, facing: E }]
  m: [path, { kind: mutt, facing: E }]
  x: [path, { kind: chihuahua, facing: N }]
  M: [path, { kind: mutt, facing: W }]
par: 22
solution: SEESSSWESESEEEE meow NEESSE
