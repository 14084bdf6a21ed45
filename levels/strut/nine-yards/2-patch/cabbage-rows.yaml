name: Cabbage rows
intro: Tall grass hides you from any dog that is not right beside you. Dogs see straight over cabbages and low fences.
ground: brown
map: |
  ..""...#f...
  ..""...#....
  .@@@@@.#.@@.
  .C.....m..N.
  .@@@@@.#.@@.
  .."""..#....
  ..""""""....
  *.....""..M*
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [G8] }
par: 18
solution: WSSSEEEEEE wait EENNNEE
