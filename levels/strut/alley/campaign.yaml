name: The Alley
tagline: Ten small puzzles, each about one trick, prop or goal.
order: 3

instructions: |
  Walk to the catnip, N, without a bite. Some puzzles ask for more: their goals are listed beside the board.

  There is no meow, hiss or claw here. A puzzle may lend you a trick, for one use. U takes a move back, and R starts again.

  A dog sees the cells marked with a colon. One that sees you barks and gives chase, and bites if it starts its turn in one of the eight cells around you.

mods: [breeds, tricks, props]
params:
  commands: [north, east, south, west, wait, pounce, hop, climb, dig, toss, box, swap, stare]
  goals: { unhurt: true }
  restsFrom: 99

ending: The alley opens on a quiet street. Every one of these puzzles is plain YAML, and `straycat edit strut/alley/01-one-key` shows how.
