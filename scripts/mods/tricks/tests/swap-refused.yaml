name: No dog can take the place of a cat in a flap
map: |
  C=m.N
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [swap] }
moves: east swap:C1
expect:
  cat: { location: B1 }
  says: would not fit
