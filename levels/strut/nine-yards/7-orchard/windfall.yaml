name: Windfall
intro: Any bark wakes the old sheepdog, and it runs to where you were. A meow does nothing to it. Wake it, and be elsewhere.
map: |
  .N....%....f
  ..*...%.*...
  %%%o%%%.*..C
  ......%..*..
  .*.m*.......
  ....c.%.....
  ""..*.%.*.HH
  """...%...HH
legend:
  o: { kind: sheepdog, facing: S }
  m: { kind: mutt, facing: S, round: [D8] }
  c: { kind: chihuahua, facing: N }
par: 26
solution: WSSWWWWWS wait SSWWWNNNN meow ENNNWW
