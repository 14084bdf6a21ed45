name: Lullaby lane
intro: "Press M to meow: every dog naps while you take two steps. Meow again before it wakes, and tiptoe past."
map: |
  ############
  #*..####..*#
  #C.......D.#
  #.........N#
  #*..####..*#
  ############
params:
  lives: 1
  commands: [north, east, south, west, meow, wait]
  restsFrom: 999
  dog: { sight: 30 }
par: 12
solution: E E E E M S E M E E E E
