name: A cornered cat hides where it stands
map: |
  Cm.N
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [box] }
moves: wait box:A1 wait wait
expect:
  cat: { location: A1, lives: 9 }
