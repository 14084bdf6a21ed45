name: A squirrel is worth points
map: |
  Cq.N
params: { squirrels: { count: 0 } }
moves: east
expect:
  says: You catch a squirrel
  score: 60
