name: A hop clears a fence, but not a hedge
map: |
  C#.%.
  ....N
params: { tricks: [hop] }
moves: hop:C1 hop:E1
expect:
  cat: { location: C1 }
