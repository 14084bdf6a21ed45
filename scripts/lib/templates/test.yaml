
# A test is a level with moves, and what to expect after them. Run it: straycat test "NAME"
# In the game, Ctrl-T writes the last move as one more.
moves: ""
expect:
  outcome: playing
  lua: store.movesMade == nil # add a move above, and this is 1
