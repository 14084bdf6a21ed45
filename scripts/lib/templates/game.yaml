# What the game is called, and what its levels share. Each other file in this folder is a level.
title: "NAME"
tagline: Push every crate onto a goal.
controls: keys # one key is one move
player: player # the kind that the view follows
ground: gray # the color of empty cells

instructions: |
  You are the @. Walk about, and push each crate o onto a goal +.

  You cannot pull, so think first. U takes a move back.

# The rules, in the folder scripts/.
scripts: ["NAME/rules"]

ending: The last crate is in its place.

# What each character of a map stands for. A dot is an empty cell.
legend:
  "@": player
  "o": crate
  "+": goal
  "#": wall
  "O": [goal, crate]

# The rules read these as `params`, and a level can change them.
params:
  reward: 100 # points for a level
