name: The back step
intro: The dogcatcher's hound trails your scent, and runs two steps a turn once it sees you. Lose it in water, and get home.
map: |
  *...~~k.....
  C...~~..""".
  ....~...""".
  %%b%%%%%%%..
  %%.%%%tf....
  .....%..~~..
  HH...=..~~..
  HHHHN%m....*
legend:
  k: { kind: hound, facing: S }
  b: { kind: bulldog, facing: S }
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: N, round: [G5] }
par: 24
solution: EEEEE meow EEEEESSSSSWWW wait WWWS
