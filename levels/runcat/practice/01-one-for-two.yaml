name: One slot, two steps
intro: The top row has one slot. Put p1 in it. Then put the steps in the p1 row.
map: |
  .....
  .C.D.
  #####
params:
  commands: [right, p1]
  slots: { main: 1, p1: 2, p2: 0 }
par: 3
solution: "main: p1; p1: right right"
