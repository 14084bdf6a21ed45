name: A fish is eaten, for points
map: |
  Cf.N
moves: east
expect:
  says: A fish!
  lua: fish == nil
