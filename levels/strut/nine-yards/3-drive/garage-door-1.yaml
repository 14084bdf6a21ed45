name: Past the garage
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  .....HHH...*
  ...*.HHH....
  ....MHHH....
  ,,,,,,,,,,,,
  m....%%%%%%%
  N.++..f.A...
  ..++..t.....
  ..+.C.*.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: N N M N W N S H W W W S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: wait W E M N N N W W E W E W N W S S W
legend:
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: S, round: [A8] }
  M: { kind: mutt, facing: W, round: [A3] }
  A: { kind: kennel, facing: E, round: [L6] }
par: 12
solution: N N M N W N S H W W W S
