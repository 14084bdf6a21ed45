name: Sweet and sour
intro: Two dogs and one narrow path. A hiss makes room and a meow makes time; you will need both.
map: |
  ############
  #...#......#
  #C..#.D**..#
  #......*...#
  #.*D#....*N#
  ############
params:
  lives: 1
  commands: [north, east, south, west, meow, hiss, wait]
  restsFrom: 1
  dog: { sight: 30 }
par: 16
solution: E E H M S E E S H E E E N E E S
