name: Catch your breath
intro: "From here on you tire: after a hiss, you need four turns before the next. Pick your moment, and keep moving."
map: |
  ###########
  #...#.....#
  #C......*.#
  #...#.**..#
  #.*.#..D.N#
  ###########
params:
  lives: 1
  commands: [north, east, south, west, hiss, wait]
  restsFrom: 1
  dog: { sight: 30 }
par: 13
solution: E E E E N H E E E E S S S
