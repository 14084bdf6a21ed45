name: A mutt walks its round, and comes back
map: |
  C%m..
  N%...
legend:
  m: { kind: mutt, round: [E1] }
moves: wait wait wait
expect:
  mutt: { location: D1, facing: W }
