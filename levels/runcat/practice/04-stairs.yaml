name: Up the stairs
intro: Jump, and jump, and jump again. Can p1 do it for you?
map: |
  ...D.
  ...##
  ..###
  C####
  #####
params:
  commands: [right, jump, p1]
  slots: { main: 1, p1: 2, p2: 0 }
par: 3
solution: "main: p1; p1: jump p1"
