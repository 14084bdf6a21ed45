name: Do it twice
intro: Step, then jump. Put that in p1, and use p1 two times.
map: |
  .......
  C.....D
  ##.##.#
params:
  commands: [right, jump, p1]
  slots: { main: 2, p1: 2, p2: 0 }
par: 4
solution: "main: p1 p1; p1: right jump"
