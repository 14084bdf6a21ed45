name: The fallow strip
intro: Dogs see over low fences and cabbages, but not into tall grass unless they are right beside you. Creep along it.
ground: brown
map: |
  *..."""""..*
  ...."""""...
  ..########..
  ........m...
  ..@@@@@@@@N.
  .C........M.
  ..########..
  ...HH......f
legend:
  m: { kind: mutt, facing: E, round: [L4] }
  M: { kind: mutt, facing: W }
par: 17
solution: NNNNEEEEEEEEE wait SSS
