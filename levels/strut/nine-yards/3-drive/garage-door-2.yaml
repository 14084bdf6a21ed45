name: Past the garage
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ...C.HHH...*
  .t.*.HHH....
  ...fMHHH....
  ,,,,,,,,,,,,
  ...m.%%%%%%%
  ..++........
  ..++N.......
  ..+A..*.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: W S M S S H S E E S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: wait wait M W S S H S E E S S S
legend:
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: N, round: [D3] }
  M: { kind: mutt, facing: E }
  A: { kind: kennel, facing: E }
par: 11
solution: W S M S S H S E E S S
