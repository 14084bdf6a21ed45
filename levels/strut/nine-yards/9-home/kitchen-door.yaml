name: The kitchen door
intro: The dogcatcher's hound follows your scent, and runs two steps a turn while it sees you. The door is round the other side.
map: |
  .C..HHHH.N..
  ."..HHHH....
  .*..HHHH%=%o
  ""..HHHH....
  "".*HH..~~..
  ....%.t.~~*.
  .++k.m.....*
  f++..*.""".*
legend:
  o: { kind: sheepdog, facing: W }
  t: { kind: terrier, facing: E }
  k: { kind: hound, facing: S }
  m: { kind: mutt, facing: E, round: [I7] }
par: 30
solution: SWSNE wait WS wait SSEES meow ESEEE claw EEENNNNNN
