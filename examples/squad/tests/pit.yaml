# A shot pushes a beetle into a pit, before the round has ended.
map: "PR.b~"
moves: fire:E
expect:
  outcome: won
  lua: world.turn == 0
