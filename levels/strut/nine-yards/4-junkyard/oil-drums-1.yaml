name: Oil drums
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  *....&......
  ..&&...&&.&.
  ..&&Nbm.A.&.
  .B.f.&&....C
  .&...&&..##.
  .&........#.
  ...&&.&&....
  HH.........*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W W W W S S W W W N M N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: W W W W S S W W W N M N N
legend:
  b: { kind: bulldog, facing: N }
  B: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: W }
  A: { kind: kennel, facing: W, round: [E3] }
par: 13
solution: W W W W S S W W W N M N N
