name: Is something here?
intro: A weight lies where the cat must jump. Choose item? and jump, to jump only there.
map: |
  ........
  C.o..D..
  ###.####
params:
  commands: [right, jump, p1, "item?"]
  slots: { main: 1, p1: 3, p2: 0 }
par: 4
solution: "main: p1; p1: right item?jump p1"
