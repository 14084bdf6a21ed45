name: Follow the signs
intro: Step. Jump if something lies here. Then do it all again.
map: |
  ..........
  Co...o...D
  ##.###.###
params:
  commands: [right, jump, p1, "item?"]
  slots: { main: 1, p1: 3, p2: 0 }
par: 4
solution: "main: p1; p1: right item?jump p1"
