name: A bulldog goes no further than its chain
map: |
  C...b
  N####
legend:
  b: { kind: bulldog, facing: W }
moves: wait wait wait wait wait
expect:
  bulldog: { location: C1 }
  cat: { lives: 9 }
