name: The scrap heap
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  &&.......&&*
  ............
  ...f&&&.....
  ....&&&&B...
  .....&&&...C
  ....Nm......
  ..&b..A..&&.
  *.&......&&.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W S wait wait N S M W W W W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 19
    solution: S wait S wait wait M H N W W W S S W W W N N W
legend:
  b: { kind: bulldog, facing: N }
  B: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: E, round: [L6] }
  A: { kind: kennel, facing: W, round: [D7] }
par: 13
solution: W S wait wait N S M W W W W W W
