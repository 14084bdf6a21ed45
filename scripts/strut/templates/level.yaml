# yaml-language-server: $schema=../level.schema.json
game: strut
name: "NAME"
intro: Reach the catnip, and let the sleeping dog lie.

# One character is one cell, and every row is the same length.
#   C  the cat (just one)     N  the catnip (just one)     .  grass
#   *  a tree                 #  a fence                   D  a dog (or its number, 0 to 9)
map: |
  ############
  #C...*.*..N#
  #..*.....*.#
  #....*Z....#
  #.*....*D..#
  ############

# Tokens of your own: a kind, or a kind with fields, such as `demeanor: angry`.
legend:
  Z: { kind: dog, action: sleeping }

# What you leave out keeps its value from the game. `straycat copy levels/strut/game.yaml` gets the full list.
params:
  lives: 3 # with 1, a single bite loses
  dog: { sight: 4, nap: 20 } # how far a dog sees, and how many turns Z sleeps
  restsFrom: 999 # with 1, meow, hiss and claw each need a rest after use
  # commands: [north, east, south, west, hiss, wait] # all of them, if left out
  # maxTurns: 30 # no limit, if left out

# When the map is done, `straycat solve "strut/NAME"` finds these two, and `straycat check` tests them.
# par: 11
# solution: E E E S E E E E N E E
