name: Is there a wall?
intro: Make a loop with a step in it. Then choose wall? and jump. The cat jumps only at a wall.
map: |
  .........
  C.#....D.
  #########
params:
  commands: [right, jump, p1, "wall?"]
  slots: { main: 1, p1: 3, p2: 0 }
par: 4
solution: "main: p1; p1: right wall?jump p1"
