name: A short chain
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ....&&......
  ....&&..Nf..
  .....m..M...
  ..A....&&&..
  ..&&.......&
  ..&&...&b...
  .......&....
  *....&C.....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N W N M E N H N N E C N E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: E E E E N N N wait N M N W W N
legend:
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: S, round: [F7] }
  M: { kind: mutt, facing: E, round: [L3] }
  A: { kind: kennel, facing: S }
par: 13
solution: N W N M E N H N N E C N E
