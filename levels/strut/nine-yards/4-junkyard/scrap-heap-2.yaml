name: The scrap heap
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  &&.......&&*
  ......mN....
  ...B&&&.....
  C...&&&&....
  .....&&&....
  .b..........
  f.&.A....&&.
  *.&......&&.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: E N N wait S N M E N E E E E S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 16
    solution: E M E E S S E E E E E N N N W N
legend:
  b: { kind: bulldog, facing: S }
  B: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: W, round: [C2] }
  A: { kind: kennel, facing: W }
par: 15
solution: E N N wait S N M E N E E E E S E
