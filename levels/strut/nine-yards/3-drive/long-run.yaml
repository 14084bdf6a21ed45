name: The long run
intro: A terrier watches its whole row and column. It crouches for a turn, and then charges to the end of the line. Step aside!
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
par: 18
solution: SSSSENNEEEEEENNEEE
