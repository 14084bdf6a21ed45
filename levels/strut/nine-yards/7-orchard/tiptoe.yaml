name: Tiptoe
intro: An old sheepdog sleeps until any dog barks, and then comes for you. It is too deaf for a meow. Keep quiet.
map: |
  .....%......
  .C.*.%.*..N.
  .....o...m..
  .*.*.%.*.*..
  .....%..*fO.
  .*.*"%"*.*..
  ...."""""...
  .....%......
legend:
  o: { kind: sheepdog, facing: S }
  m: { kind: mutt, facing: W, round: [D3] }
  O: { kind: sheepdog, facing: N }
par: 21
solution: ESSSSSEEEEEEEEENNNNNW
