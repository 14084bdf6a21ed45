name: The tyre wall
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ..f.&....HHH
  .&&.&.&&....
  .&.bN...&&..
  C&..&&......
  ....&&..&...
  .#AM...m&.&.
  .####.&.....
  ......&...&&
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: S E E E H S E E C E N N N W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 14
    solution: S E E E S E E E N N M N W W
legend:
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: N, round: [D2] }
  A: { kind: kennel, facing: E, round: [H6] }
par: 13
solution: S E E E S E E E N N N W W
