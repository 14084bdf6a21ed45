name: A key opens one gate, and is used up
map: |
  CKGG.N
moves: east east east
expect:
  cat: { location: C1, keys: 0 }
  says: The gate is locked
