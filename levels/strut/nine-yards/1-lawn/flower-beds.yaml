name: Flower beds
intro: Mutts walk their rounds and see only the lit cells. Hedges hide you, but flowers are too low. Reach the catnip.
map: |
  *.....%....f
  ......%m..N.
  ..+++...%%..
  ..+++...%%..
  ,,,,,,,,M,,,
  C.%%%..+++..
  ..%%%..+++..
  ...........*
legend:
  m: { kind: mutt, facing: E, round: [J2] }
  M: [path, { kind: mutt, facing: W, round: [D5] }]
par: 18
solution: ESSEEEEEEEEENNNNNN
