name: The bean pen
intro: A low fence stops paws, not eyes. Tall grass hides you from any dog that is not right beside you.
ground: brown
map: |
  ..""""...fHH
  ..""""....HH
  ..####.###..
  ..#m.....#..
  ..#.@@@@.#""
  ..#...N...""
  C.#####.##..
  ......M...*.
legend:
  m: { kind: mutt, facing: E, round: [I4] }
  M: { kind: mutt, facing: E, round: [I8] }
par: 20
solution: NNNNNEEEEEESSEE meow SSWW
