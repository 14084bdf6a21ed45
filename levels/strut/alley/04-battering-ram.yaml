name: Battering ram
intro: There is no way in. But a charging terrier breaks what stops it.
map: |
  C....%..#...
  .%%..%..#.N.
  .t......#...
  .%%.%%..%%%%
  ............
legend:
  t: { kind: terrier, facing: E }
prove: { par: true }
par: 19
solution: E E E S S S S E E E N E W N E E E E N
