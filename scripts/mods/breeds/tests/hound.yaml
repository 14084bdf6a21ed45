name: The hound takes two steps while it sees the cat
map: |
  C...k
  N....
legend:
  k: { kind: hound, facing: W }
moves: wait
expect:
  hound: { location: C1 }
