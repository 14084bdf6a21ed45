name: The nearest dog stays by the catnip
map: |
  C...........
  ..........0.
  ..........N.
  ............
moves: wait wait
expect:
  dog: { guards: true }
  lua: dog:isNear(catnip)
