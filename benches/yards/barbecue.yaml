name: The barbecue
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
mods: [nine-yards/rules]
params: { lives: 1 }
