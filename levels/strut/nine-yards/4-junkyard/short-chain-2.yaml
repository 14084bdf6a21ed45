name: A short chain
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ....&&......
  ....&&..f...
  ........bA..
  .......&&&.C
  ..&&Nm.....&
  ..&&...&....
  .......&....
  *....&.....M
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: wait wait W S S M W W H N W W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 17
    solution: wait wait W N wait wait S S W W M W W S W W N
legend:
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: E, round: [K5] }
  M: { kind: mutt, facing: N, round: [L6] }
  A: { kind: kennel, facing: W, round: [H3] }
par: 14
solution: wait wait W S S M W W H N W W W W
