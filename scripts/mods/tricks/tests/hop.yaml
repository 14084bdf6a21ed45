name: A hop clears a hedge, but not a tree
map: |
  C%.*.
  ....N
params: { tricks: [hop, hop] }
moves: hop:C1 hop:E1
expect:
  cat: { location: C1 }
