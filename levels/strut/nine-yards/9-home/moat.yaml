name: The last ditch
intro: The dogcatcher's hound tracks your scent, and runs two steps a turn while it sees you. Grass hides you, and water stops it.
map: |
  C.....~~..""
  ......~~..""
  HHHH%k%%%.%.
  N..HH..~~~.*
  ..bHHH.~~~..
  .*.HHH......
  .%..=...++..
  f.m...t.....
legend:
  k: { kind: hound, facing: N }
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: E, round: [F8] }
  t: { kind: terrier, facing: W }
par: 32
solution: EEE meow EEEEESESSWWSESWSWWWWWSWWNNNN
