name: A trick in a trick
intro: A big trick can use a small trick. Put two jumps in p1, then use p1 inside p2.
map: |
  ..........
  ..........
  ..C......k
  .L####.###
  ##########
params:
  commands: [right, left, jump, pick, p1, p2]
  slots: { main: 3, p1: 2, p2: 3 }
par: 8
solution: "main: p2 left p2; p1: jump jump; p2: p1 p1 pick"
