name: Two gates
intro: Press H beside a dog to hiss. Even asleep it backs off a step, if it has somewhere to go. Which of these two has?
map: |
  ############
  #..*.####.*#
  #C...Z...N.#
  #....####..#
  #.*..#....*#
  #....Z.....#
  ############
legend:
  Z: { kind: dog, action: sleeping }
params:
  lives: 1
  commands: [north, east, south, west, hiss, wait]
  restsFrom: 999
  dog: { sight: 30, nap: 99 }
  maxTurns: 40
par: 16
solution: E E E S S H S E H E N E E E N N
