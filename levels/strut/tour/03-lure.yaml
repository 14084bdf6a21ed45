name: Round the bushes
intro: An angry dog bites if you end your move next to it, even at a corner. It always heads straight for you, so lead it astray.
map: |
  ###########
  #......*..#
  #C..**....#
  #..***...N#
  #.....D...#
  ###########
params:
  lives: 1
  commands: [north, east, south, west, wait]
  restsFrom: 999
  dog: { sight: 30 }
par: 15
solution: S S E N N E N E E E S S E E E
