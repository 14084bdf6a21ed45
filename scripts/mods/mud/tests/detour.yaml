name: A chasing dog goes round the mud
map: |
  C.._A
  N....
legend:
  A: { kind: dog, demeanor: angry }
moves: wait
expect:
  map: |
    C.._.
    N...0
