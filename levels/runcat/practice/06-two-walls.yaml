name: Wall after wall
intro: Step. Jump if there is a wall. Then do it all again.
map: |
  ............
  C.#..#....D.
  ############
params:
  commands: [right, jump, p1, "wall?"]
  slots: { main: 1, p1: 3, p2: 0 }
par: 4
solution: "main: p1; p1: right wall?jump p1"
