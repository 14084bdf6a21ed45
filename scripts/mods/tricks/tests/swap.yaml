name: The cat and the dog change places
map: |
  Cm..N
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [swap] }
moves: swap:B1
expect:
  cat: { location: B1 }
  mutt: { location: A1 }
