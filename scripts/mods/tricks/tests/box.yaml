name: No dog bites a cat in a box
map: |
  N.Cm
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [box] }
moves: wait box:B1 wait wait wait
expect:
  cat: { location: B1, lives: 9 }
