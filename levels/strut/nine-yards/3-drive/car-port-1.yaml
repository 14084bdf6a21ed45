name: The car port
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  HHHHH...*...
  H&&,,.f.%%..
  ,,,,,,,,,,,,
  H&&,,.#m....
  HHHHH.#A.++.
  ......#..++.
  .%%..N####.C
  .....Mt.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: S N wait W S W W W W H W N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 16
    solution: N N N W N W W H W M W W S S S S
legend:
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: N, round: [H1] }
  M: { kind: mutt, facing: W }
  A: { kind: kennel, facing: W }
par: 12
solution: S N wait W S W W W W H W N
