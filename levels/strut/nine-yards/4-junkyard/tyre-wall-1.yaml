name: The tyre wall
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ...f&....HHH
  .&&.&.&&....
  .&......&&..
  .&..&&......
  C..b&&N.&...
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
    par: 13
    solution: E M E N N E C H E E E S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 16
    solution: S S S M E E E E E N wait S N N E N
legend:
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: W, round: [D6] }
  M: { kind: mutt, facing: N, round: [D2] }
  A: { kind: kennel, facing: S }
par: 13
solution: E M E N N E C H E E E S S
