name: Showing off
intro: Three calm steps toward the catnip start a strut, worth double. A bark spoils it, so keep more than three steps from the kennel.
map: |
  ############
  #C......#D##
  #.*.**...#.#
  #...*..*...#
  #.*...*..*.#
  #...*.....N#
  ############
params:
  lives: 1
  commands: [north, east, south, west]
  restsFrom: 999
  dog: { sight: 3 }
  maxTurns: 20
par: 13
solution: S S E E S E E S E E E E E
