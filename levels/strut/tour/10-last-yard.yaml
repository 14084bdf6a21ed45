name: The last yard
intro: "Meow, hiss and claw: you need them all. You have just one swipe in you, so save it for the sleeper by the catnip."
map: |
  #############
  #C...#....#N#
  #..*...**.#Z#
  #...D.......#
  #D**.#......#
  #############
legend:
  Z: { kind: dog, action: sleeping }
params:
  lives: 1
  commands: [north, east, south, west, meow, hiss, claw, wait]
  restsFrom: 1
  dog: { sight: 30, nap: 99 }
  claw: { rest: 30 }
  maxTurns: 30
par: 19
solution: S E H M S E E H E E E E E E E H C N N
