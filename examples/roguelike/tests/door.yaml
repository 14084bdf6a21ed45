# A door hides what is behind it until somebody has walked through.
map: "@+..>"
moves: east west
expect:
  lua: hero:canSee(stairs)
