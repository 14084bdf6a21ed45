name: The car port
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  HHHHH...*...
  H&&,,...%%.C
  ,,,,,,,,,,,,
  H&&,,.#.....
  HHHHH.#A.++.
  ...ft.#..++.
  .%%m..####..
  .......N..M.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: S W W W W W C W S S S S S E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: W S wait W W W W W S S H S S S M E E
legend:
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: E, round: [F7] }
  M: { kind: mutt, facing: N }
  A: { kind: kennel, facing: N, round: [H1] }
par: 15
solution: W S M W W W W W S S S S S E E
