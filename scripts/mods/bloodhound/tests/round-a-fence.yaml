name: It follows the scent round a fence
map: |
  C.#.0
  ..#..
  N....
params: { dog: { sight: 0 } }
moves: wait wait wait
expect:
  map: |
    C.#..
    ..#..
    N..0.
