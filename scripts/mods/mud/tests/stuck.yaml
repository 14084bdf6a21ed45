name: A dog that has to cross it loses two turns
map: |
  C.._A
  N####
legend:
  A: { kind: dog, demeanor: angry }
moves: wait wait wait
expect:
  dog: { location: D1 }
