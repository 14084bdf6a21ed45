name: The scrap heap
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  &&......m&&*
  C....b....N.
  ....&&&.....
  ....&&&&....
  .....&&&...A
  ............
  ..&......&&.
  *.&..B...&&f
legend:
  m: { kind: mutt, facing: S, round: [I6] }
  b: { kind: bulldog, facing: N }
  B: { kind: bulldog, facing: N }
  A: { kind: kennel, facing: W }
par: 20
solution: S S S E S E E M E E E E E E N N E C N N
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 24
    solution: E E S S E S S S S N N E E E wait E E N N N N M E E
