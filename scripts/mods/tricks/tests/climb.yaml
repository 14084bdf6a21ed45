name: A cat comes down from a tree on the other side
map: |
  C*..
  ...N
params: { tricks: [climb] }
moves: climb:B1 east
expect:
  cat: { location: C1 }
