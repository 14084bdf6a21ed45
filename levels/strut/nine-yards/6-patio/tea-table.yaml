name: Tea on the patio
intro: The chihuahua never bites. It turns every second turn, and if it sees you, its bark brings every dog to that spot.
map: |
  HHHH.....++.
  C,,,,..m..N.
  ,,,+,c%%.%%%
  ,,,++,,...M.
  ,,,++,,.....
  ,,,,,,,..%%.
  ,,,,,,,..%%.
  *.........f*
legend:
  C: [path, cat]
  m: { kind: mutt, facing: W, round: [D2] }
  c: [path, { kind: chihuahua, facing: E }]
  M: { kind: mutt, facing: E }
par: 19
solution: EESSWW wait NNEEEEEEEEEE
