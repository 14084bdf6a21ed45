name: A lap of the pool
intro: The bloodhound needs no sight, and steps toward you every second turn. In water you leave no scent, and no dog can follow.
map: |
  *.....%..N..
  ......%.....
  C.....m..%%%
  ..h,,*,,,,,.
  ..,~~~~~~~,.
  ..,~~~~~~~,.
  ..,,,,,,,,Mf
  HH...++....*
legend:
  m: { kind: mutt, facing: S }
  h: [path, { kind: bloodhound, facing: S }]
  M: [path, { kind: mutt, facing: W, round: [D7] }]
par: 20
solution: SSS meow EEEE wait claw EENNNENNEE
