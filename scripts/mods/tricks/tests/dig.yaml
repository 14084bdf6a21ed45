name: Digging under a fence brings every dog
map: |
  C#....m.
  N.%%%%%%
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [dig] }
moves: dig:B1
expect:
  cat: { location: B1 }
  mutt: { goal: B1 }
