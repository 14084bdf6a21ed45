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
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: E }
  x: { kind: chihuahua, facing: N }
  M: { kind: mutt, facing: W }
par: 22
solution: SEESSSWESESEEEE meow NEESSE
