name: The barbecue
intro: The chihuahua looks a new way every second turn. It never bites, but if it sees you, every dog comes running.
map: |
  HHHHH..%...f
  ,,,,,,c%....
  ,,,,,,%%%...
  C,,,,m..%...
  ++++++..%...
  ..M......N..
  .."""".....w
  *.""""...++.
legend:
  C: [path, cat]
  c: { kind: chihuahua, facing: N }
  m: [path, { kind: mutt, facing: N }]
  M: { kind: mutt, facing: E, round: [I6] }
  w: { kind: mutt, facing: N, round: [L3] }
par: 22
solution: EEEEWWWNNEESS meow EEESSEEE
