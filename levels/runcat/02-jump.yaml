name: Hop, hop!
intro: A jump takes the cat over a gap or up a step. Jump to the door!
map: |
  .........
  .......D.
  .C....###
  ###.#####
  ###.#####
params:
  commands: [right, left, jump]
  slots: { main: 8, p1: 0, p2: 0 }
par: 4
solution: "main: right jump jump right"
