name: A long walk
intro: Put one step in p1. Then put p1 after it. The cat keeps on walking!
map: |
  ..........
  C........D
  ##########
params:
  commands: [right, p1]
  slots: { main: 1, p1: 2, p2: 0 }
par: 3
solution: "main: p1; p1: right p1"
