name: The old oak
intro: A mutt sees only the lit cells ahead of it, and chases what it sees. Keep the tree between you, and creep round to the catnip.
map: |
  ++....%.....
  C.....%.....
  ......m..M..
  .....**...N.
  .....**...%%
  %%..........
  f...........
  ++.......*++
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [E3] }
par: 16
solution: ESSSEEESEEEEENNE
