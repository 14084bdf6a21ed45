name: The last ditch
intro: The dogcatcher's hound tracks your scent, and runs two steps a turn while it sees you. Grass hides you, and water stops it.
map: |
  ..C.%...NHHH
  ....%....HHH
  ..".b.%%=%%%
  .""...%....f
  .""...%m."""
  ~~~.~~~~."""
  ~~~.~~~~....
  *..k~...t..*
legend:
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: E, round: [J5] }
  k: { kind: hound, facing: E }
  t: { kind: terrier, facing: E }
par: 20
solution: SSSSSS hiss EEEEN meow EENNNNN
