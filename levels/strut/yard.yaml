# The main game: a generated yard, with the size and counts of game.yaml.
name: The backyard
intro: Reach the catnip, N. Press ? for help.
endless: true
