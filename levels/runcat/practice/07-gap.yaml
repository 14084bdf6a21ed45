name: Is there a gap?
intro: Make a loop with a step in it. Then choose gap? and jump. The cat jumps only at a gap.
map: |
  ........
  C....D..
  ###.####
params:
  commands: [right, jump, p1, "gap?"]
  slots: { main: 1, p1: 3, p2: 0 }
par: 4
solution: "main: p1; p1: right gap?jump p1"
