name: From all sides
intro: Somebody has to leave the pump.
map: |
  n..#..s..
  .~.....~.
  ...R.....
  #..GPH..B
  .........
  .~.....~.
  B....#..n
solution: >
  next next north north north fire:E next next west north west fire:E next next north north west fire:W done
  next next south south fire:S next next east north fire:W next next fire:S done
  next next fire:S next fire:W next south west west fire:E done
  next next east east south fire:W next next east south south fire:E next next fire:W done
  next east east south fire:N next next east fire:W next next east south fire:W done
  south east south fire:E next east east east fire:E next east south fire:S done
  fire:S next next fire:S next next west fire:N done
  fire:S next next north west west fire:W next next north west fire:W
