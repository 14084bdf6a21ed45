name: The back step
intro: The dogcatcher's hound trails your scent, and runs two steps a turn once it sees you. Lose it in water, and get home.
map: |
  *"".*k..~~.C
  ."".........
  ..*.mHHHHHHH
  .....HHHHHHH
  ~~.%.*...b..
  ~~.%.&.##.##
  .......#...H
  f"++...=c.NH
legend:
  k: { kind: hound, facing: W }
  m: { kind: mutt, facing: S, round: [E8] }
  b: { kind: bulldog, facing: N }
  c: { kind: chihuahua, facing: N }
par: 29
solution: WSW wait ENWWWWSWW meow SSSSSEESE hiss ENEES
