name: The old oak
intro: A mutt sees only the lit cells ahead of it, and chases what it sees. Keep the tree between you, and creep round to the catnip.
map: |
  ++....%.....
  C.....%.....
  .....m...M..
  .....**..*N.
  .....**...%%
  %%..........
  f...........
  ++.......*++
legend:
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: W, round: [G3] }
par: 18
solution: SESSEEESEEEENNNEES
