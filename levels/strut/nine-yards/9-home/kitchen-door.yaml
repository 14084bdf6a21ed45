name: The kitchen door
intro: The dogcatcher's hound follows your scent, and runs two steps a turn while it sees you. Water stops it. Home is close.
map: |
  HHH..NHHH...
  ......=..t..
  %%o%%%%.."""
  ......%.."""
  .....k%%%""%
  ..%%...~~m.f
  .C%%%..~~...
  *......~~..*
legend:
  t: { kind: terrier, facing: W }
  o: { kind: sheepdog, facing: S }
  k: { kind: hound, facing: N }
  m: { kind: mutt, facing: N, round: [J3] }
par: 19
solution: SEEE meow WWWNNNNENNEEEN
