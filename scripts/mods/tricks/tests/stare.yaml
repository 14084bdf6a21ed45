name: A dog that is stared at turns its back, and gives ground
map: |
  NC.m.
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [stare] }
moves: stare:D1
expect:
  mutt: { facing: E, location: E1 }
