name: The cider shed
intro: A deaf old sheepdog sleeps in the doorway. No meow reaches it, but any bark will bring it out after you.
map: |
  ......HHHHH.
  .*..*.H.N.H.
  ......H...H.
  ..C...HHoHH.
  .*..*.....m.
  ............
  .*""*..*..*f
  .."".t......
legend:
  o: { kind: sheepdog, facing: E }
  m: { kind: mutt, facing: W, round: [G5] }
  t: { kind: terrier, facing: W }
par: 18
solution: ESS meow EEESS hiss NNNEENNN
