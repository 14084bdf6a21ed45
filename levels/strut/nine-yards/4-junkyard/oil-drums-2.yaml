name: Oil drums
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  *....&......
  ..&&...&&.&.
  ..&&....m.&.
  .....&&A....
  .&..f&&..##.
  .&.b......#.
  ...&&.&&...N
  HH...C..B..*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N N E wait wait C E E M S E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: wait wait N N E E wait E E M S E E
legend:
  b: { kind: bulldog, facing: N }
  B: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: S, round: [I8] }
  A: { kind: kennel, facing: E }
par: 13
solution: N N E wait wait C E E M S E E E
