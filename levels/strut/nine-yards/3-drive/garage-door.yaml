name: Past the garage
intro: A terrier sees along its row and column, crouches for a turn, then charges to the end and stays there. Bait it out of your way.
map: |
  .....HHHN..*
  ...*.HHH....
  ..C..HHH....
  ,,,,,,,t,,,,
  .....%%%%%%%
  ..++......m.
  ..++........
  ..+f..*.....
legend:
  t: [path, { kind: terrier, facing: S }]
  m: { kind: mutt, facing: W, round: [F6] }
par: 17
solution: WWSS hiss NEEEEEEEENNN
