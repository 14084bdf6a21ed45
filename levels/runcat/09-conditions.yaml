name: Look, then leap
intro: The cat can look first! Make a loop that jumps only at a wall or a gap. Do not forget the key.
map: |
  ..................
  .........k.......L
  .C..#...###...#.##
  ###.##.########.##
  ###.##.########.##
params:
  commands: [right, left, jump, pick, p1, "wall?", "gap?", "item?"]
  slots: { main: 1, p1: 5, p2: 0 }
par: 6
solution: "main: p1; p1: right pick wall?jump gap?jump p1"
