name: Round the house
intro: One more corner, and you are home. The hound follows your scent, and takes two steps a turn while it sees you. Water stops it.
map: |
  N....m..""f*
  %..=....""..
  HHHHHHH.%%..
  HHHHHHHb....
  ..k.~~~..*..
  .*..~~~.....
  C..%...%%c""
  ..++.....*""
legend:
  m: { kind: mutt, facing: E, round: [J1] }
  b: { kind: bulldog, facing: W }
  k: { kind: hound, facing: N }
  c: { kind: chihuahua, facing: E }
par: 30
solution: EE hiss meow NEEEEE wait EEENNNNWW wait WWWWWWWNW
