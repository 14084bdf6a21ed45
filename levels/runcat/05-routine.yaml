name: A new trick
intro: Not many slots! Put some moves in p1. Each time you use p1, the cat does them all.
map: |
  ..........
  .....k...L
  C...###.##
  ##.####.##
  ##.####.##
params:
  commands: [right, left, jump, pick, p1]
  slots: { main: 4, p1: 3, p2: 0 }
par: 7
solution: "main: p1 p1 pick p1; p1: right jump right"
