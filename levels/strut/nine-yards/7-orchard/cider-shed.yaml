name: The cider shed
intro: A deaf old sheepdog sleeps in the doorway. No meow reaches it, but any bark will bring it out after you.
map: |
  C.....HHHHH.
  .*..*.H.N.H.
  ."....H...H.
  ......HHoHH.
  .*..*......m
  ............
  **""*..*..*f
  ..""t......*
legend:
  o: { kind: sheepdog, facing: E }
  m: { kind: mutt, facing: W, round: [I5] }
  t: { kind: terrier, facing: W }
par: 22
solution: SSSEEESSSSNNEEEEN claw ENNN
