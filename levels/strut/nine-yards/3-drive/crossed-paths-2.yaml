name: Crossed paths
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ..*..,,A.*..
  .###.,,N###.
  .....,,m....
  ,,,,,,,,,%,,
  ..%fT,,t....
  .###.,,.###.
  ..++.,,.++..
  .....%,..C..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: W W W N M N N H N N E N
legend:
  t: { kind: terrier, facing: E }
  T: { kind: terrier, facing: N }
  m: { kind: mutt, facing: S, round: [H7] }
  A: { kind: kennel, facing: W }
par: 12
solution: W W W N M N N H N N E N
