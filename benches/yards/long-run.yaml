name: The long run
map: |
  ...%%...*...
  C........mN.
  ...%%%%.%%%%
  ,,,,,t,,,,,,
  ,,,,,,,,,,,,
  ..++.++..HHH
  .........HHH
  *.......fHHH
legend:
  m: { kind: mutt, facing: W, round: [D2] }
  t: [path, { kind: terrier, facing: W }]
mods: [nine-yards/rules]
params: { lives: 1 }
