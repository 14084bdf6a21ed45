name: A clawed dog has a pup
map: |
  Cb..
  N...
moves: wait claw
expect:
  says: A puppy is born
  pup: { location: C1 }
