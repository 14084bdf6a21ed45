name: A dog runs for the ball, and lies down
map: |
  C....0
  N.....
moves: throw:E1
expect:
  dog: { location: E1, action: sleeping }
  lua: world.first("ball") == nil
