name: The big gate
intro: Pick up the weight and drop it on the plate. That opens the gate. Then take the key home!
map: |
  .....#....
  .....G...L
  Co.._Gk.##
  ##.####.##
  ##.####.##
params:
  commands: [right, left, jump, pick, drop, p1, p2, "wall?", "gap?", "item?"]
  slots: { main: 12, p1: 6, p2: 4 }
par: 6
solution: "main: right p1; p1: gap?pick jump wall?drop p1"
