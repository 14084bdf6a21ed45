name: End of the chain
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  *..&&.......
  ...&&..&&...
  ......m&&...
  ....N..&&&&.
  ...&&B......
  ...&&.......
  ....fb..&&..
  &&A....C&&.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: N N wait C N E W M W N N H W W S
legend:
  b: { kind: bulldog, facing: W }
  B: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: S, round: [G8] }
  A: { kind: kennel, facing: E }
par: 15
solution: N N wait C N E W M W N N H W W S
