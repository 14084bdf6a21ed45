name: A lone dog runs
map: |
  C.0..
  N####
moves: wait
expect:
  map: |
    C..0.
    N####
