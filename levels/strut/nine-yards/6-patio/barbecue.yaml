name: The barbecue
intro: The chihuahua looks a new way every second turn. It never bites, but if it sees you, every dog comes running.
map: |
  HHHHH......f
  ,,,,,,c.....
  ,,,,,,%%%.m.
  C,,,,,..%...
  ++++++..%...
  .......M.N..
  .."""".....w
  *.""""...++.
legend:
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: S, round: [H8] }
  w: { kind: mutt, facing: W, round: [H7] }
par: 19
solution: NNEEWSSEEE meow EEESS claw EE
