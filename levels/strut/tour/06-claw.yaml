name: Cornered
intro: This dog has no room to back off. Hiss to work up a panic, then press C to claw. It runs off and has a puppy, so do not linger.
map: |
  ###########
  #C..*...#N#
  #.*...*.#Z#
  #...*.....#
  #.*....*..#
  ###########
legend:
  Z: { kind: dog, action: sleeping }
params:
  lives: 1
  commands: [north, east, south, west, hiss, claw, wait]
  restsFrom: 999
  dog: { sight: 30, nap: 99 }
  maxTurns: 30
par: 14
solution: E E S E E S E E E E H C N N
