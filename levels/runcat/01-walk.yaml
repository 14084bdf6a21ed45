name: First steps
intro: The cat does your commands one at a time. Walk it to the door!
map: |
  ......
  .C..D.
  ######
params:
  commands: [right, left]
  slots: { main: 6, p1: 0, p2: 0 }
par: 3
solution: right right right
