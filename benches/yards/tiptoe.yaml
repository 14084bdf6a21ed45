name: Tiptoe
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
mods: [nine-yards/rules]
params: { lives: 1 }
