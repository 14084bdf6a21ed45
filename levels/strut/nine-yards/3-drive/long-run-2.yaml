name: The long run
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ...%%..C*...
  ............
  ...%%%%.%%%%
  ,,,,,,,,,,,,
  ,,,,,,,,,,,,
  ..++.++m.HHH
  ......N.fHHH
  *..MtA...HHH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: S S M S W W S E E S S W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 18
    solution: W S W W W W S S S W S S E E M E E E
legend:
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: E, round: [I8] }
  A: { kind: kennel, facing: W, round: [B8] }
par: 12
solution: S S M S W W S E E S S W
