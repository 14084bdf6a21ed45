name: The nest
intro: A nest hatches a beetle every second round.
map: |
  b...#....
  ..R...~..
  .~.....#n
  ...P.....
  .H...~..B
  ..G#.....
  s.....b..
