name: Wreck row
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ..f.t.&...HH
  ..N..b&...HH
  .&&.&&#.....
  .....&###...
  .&&m&&.A....
  ............
  .&&.&&..&&..
  ....C.....*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: W N N W W W N N N N E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: W N N H W W W N N M N N E E
legend:
  b: { kind: bulldog, facing: S }
  t: { kind: terrier, facing: S }
  m: { kind: mutt, facing: W }
  A: { kind: kennel, facing: W }
par: 12
solution: W N N W W W N N N N E E
