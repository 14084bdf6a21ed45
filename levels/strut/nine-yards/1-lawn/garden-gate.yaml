name: The garden gate
intro: A mutt that sees you barks, runs to where it last saw you, and bites if near. Keep off the lit cells, or duck behind a hedge.
map: |
  ..*...%...++
  ......%..N..
  ......%.....
  C,,,m,,,M...
  ......%.....
  ......%..*..
  ......%.....
  ++.........f
legend:
  C: [path, cat]
  m: [path, { kind: mutt, facing: E, round: [H4] }]
  M: { kind: mutt, facing: W }
par: 18
solution: EEEENNWSS meow EEEEEENN
