name: The tyre wall
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ....&....HHH
  .&&.&.&&....
  .&N..b..&&..
  .&.m&&.M...C
  ....&&.f&...
  .#......&.&.
  .####.&.A...
  ......&...&&
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 18
    solution: W W W wait C H W S S W W W W M W N N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 19
    solution: W S W M S S S W W N N W W W W W N N N
legend:
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: S, round: [D6] }
  M: { kind: mutt, facing: N }
  A: { kind: kennel, facing: E, round: [L7] }
par: 18
solution: W W W wait C H W S S W W W W M W N N N
