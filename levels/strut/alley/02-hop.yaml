name: Save your legs
intro: You can hop (J) over one fence. Which one?
map: |
  C..#....%...
  ...#....#.N.
  ...#..m.%...
  ...#....%%%%
  .""#".......
  .""""".%%...
legend:
  m: { kind: mutt, facing: W, round: [G5] }
params: { tricks: [hop] }
prove: { par: true, needs: [hop] }
par: 18
solution: "E E S S S S S E E N N E N E N E hop:J2 E"
