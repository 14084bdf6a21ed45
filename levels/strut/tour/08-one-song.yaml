name: One song only
intro: A meow needs fifteen turns of rest, so make it count. Draw the dogs away from the gate before you sing.
map: |
  ############
  #C..D.#*...#
  #..*.......#
  #.....#.**.#
  #..D..#...N#
  ############
params:
  lives: 1
  commands: [north, east, south, west, meow, wait]
  restsFrom: 1
  dog: { sight: 30 }
par: 19
solution: S S S N N N M E E E S E E E S S E E E
