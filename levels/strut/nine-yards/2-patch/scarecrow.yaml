name: No scarecrow
intro: Dogs see over fences and cabbages. In tall grass, only a dog right beside you can see you, so lose them there.
ground: brown
map: |
  ....#f...m@@
  .C..#..N..@@
  ""..####.###
  ""......M...
  ""..@@.@@...
  ""..@@*@@.""
  """"......""
  """"......""
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: W, round: [F4] }
par: 20
solution: ESSSSWNNEEEE meow EEEN claw NW
