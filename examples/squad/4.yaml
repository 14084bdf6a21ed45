name: From all sides
intro: Somebody has to leave the pump.
map: |
  n..#..s..
  .~.....~.
  ...R.....
  #..GPH..B
  .........
  .~..b..~.
  B....#..n
