name: Tiptoe
intro: An old sheepdog sleeps until any dog barks, and then comes for you. It is too deaf for a meow. Keep quiet.
map: |
  .....%......
  .C.*.%m*..N.
  .....o......
  .*.*.%.*.*..
  .....%..*fO.
  .*.*"%"*.*..
  ...."""""...
  .....%......
legend:
  m: { kind: mutt, facing: S, round: [G7] }
  o: { kind: sheepdog, facing: S }
  O: { kind: sheepdog, facing: E }
par: 22
solution: SEEESSSSEEE hiss EEENENNWNN
