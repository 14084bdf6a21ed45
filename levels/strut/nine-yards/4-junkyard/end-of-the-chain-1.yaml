name: End of the chain
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  *..&&....C..
  ...&&.B&&...
  .....b.&&...
  ....fA.&&&&.
  ...&&.m.....
  ...&&.N.....
  ........&&..
  &&......&&.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: S S E E wait S S W W M W S W W
legend:
  b: { kind: bulldog, facing: E }
  B: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: E, round: [K5] }
  A: { kind: kennel, facing: N, round: [F1] }
par: 14
solution: S S E E wait S S W W M W S W W
