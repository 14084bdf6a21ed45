name: Windfall
intro: Any bark wakes the old sheepdog, and it runs to where you were. A meow does nothing to it. Wake it, and be elsewhere.
map: |
  ......%m...f
  ....*.%..N.*
  ..C...%%o%%%
  ............
  .*..*.....*.
  ............
  ""..*..*..HH
  """..c....HH
legend:
  m: { kind: mutt, facing: E, round: [L1] }
  o: { kind: sheepdog, facing: S }
  c: { kind: chihuahua, facing: N }
par: 19
solution: NNEEESSSSSENN meow EENNE
