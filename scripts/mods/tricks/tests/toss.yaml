name: A dog runs past the cat to a bone, without a bite
map: |
  N.C.
  ...m
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [toss] }
moves: toss:A2 wait wait
expect:
  mutt: { location: A2 }
  cat: { lives: 9 }
