name: The nest
intro: A nest hatches a beetle every second round.
map: |
  b...#....
  ..R...~..
  .~.....#n
  ...P...s.
  .H...~..B
  ..G#.....
  s.....b..
solution: >
  next next north north fire:N next east east south fire:E next south south fire:W done
  east east east fire:E next east east east fire:N next south east fire:E done
  next next east north fire:S next next east east north fire:N next next west west north fire:W done
  west north fire:E next north fire:N next north east east fire:W done
  next next fire:N next next east east fire:N next next east south fire:W done
  next next south east next east fire:W next fire:N done
  west next next west fire:N
