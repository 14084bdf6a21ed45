name: The garden gate
intro: A mutt that sees you barks, runs to where it last saw you, and bites if near. Keep off the lit cells, or duck behind a hedge.
map: |
  ..*...%...++
  ......%..N..
  ......%.....
  C,,,,,,,m...
  ......%.....
  ......%..*..
  ......%.....
  ++......M..f
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: N, round: [I4] }
par: 16
solution: EEESEE meow NEE hiss NN claw EE
