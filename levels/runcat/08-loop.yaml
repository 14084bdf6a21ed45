name: Again and again
intro: Put p1 at the end of p1. Now the cat does it again and again. That is a loop!
map: |
  ..................
  .................D
  .......##.##.##.##
  .C..##.##.##.##.##
  ###.##.##.##.##.##
params:
  commands: [right, left, jump, pick, p1]
  slots: { main: 1, p1: 4, p2: 0 }
par: 4
solution: "main: p1; p1: right jump p1"
