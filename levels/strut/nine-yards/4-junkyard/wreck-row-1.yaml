name: Wreck row
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ......&...HH
  ......&..fHH
  .&&.&&#..b..
  .....&###..A
  .&&.&&......
  ....N.m.....
  .&&.&&t.&&.C
  ..........*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W N W W W M H W N wait S W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 16
    solution: W N W W W H S M S W W W W N N E
legend:
  b: { kind: bulldog, facing: N }
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: S, round: [G8] }
  A: { kind: kennel, facing: S, round: [L7] }
par: 13
solution: W N W W W M H W N wait S W W
