name: Crossed paths
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ..*..,,f.*..
  .###.,,.###.
  .....,,.tA..
  ,,,,,,,,,%,,
  ..%N.,,T....
  .###.,,.###C
  ..++m,,.++..
  .....%,.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: N N N W S S M W W W W W W W
legend:
  t: { kind: terrier, facing: N }
  T: { kind: terrier, facing: W }
  m: { kind: mutt, facing: E, round: [H7] }
  A: { kind: kennel, facing: W, round: [F3] }
par: 15
solution: N N W S C W M W N W W W S W W
