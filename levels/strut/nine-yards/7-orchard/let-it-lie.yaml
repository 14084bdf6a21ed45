name: Rise and shine
intro: Old sheepdogs are deaf to a meow, and sleep until a dog barks. Two lie in your way, so get yourself barked at.
map: |
  ....%....%f.
  .*..%.*..%..
  ....%....%*.
  C...o...m...
  .*..%M*..O..
  ....%..*.%..
  ""*.%."".%*.
  ""...."".%.N
legend:
  o: { kind: sheepdog, facing: N }
  m: { kind: mutt, facing: S, round: [I8] }
  M: { kind: mutt, facing: S, round: [F8] }
  O: { kind: sheepdog, facing: W }
par: 26
solution: EEESSSSEWNNNNEEEE meow EEESSESS
