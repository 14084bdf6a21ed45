name: The scrap heap
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  &&.......&&*
  ..fA........
  ...m&&&.....
  ....&&&&....
  .....&&&....
  .N.........C
  ..&.....b&&.
  *.&B.....&&.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 20
    solution: W N S wait M W W S W W W N W N C W W H W S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 30
    solution: W wait wait wait E N M N N N W W W W W W W N W W S wait wait W W S S S S E
legend:
  b: { kind: bulldog, facing: N }
  B: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: W, round: [A3] }
  A: { kind: kennel, facing: W, round: [A2] }
par: 19
solution: W N S wait M W W S W W W N W N C W W W S
