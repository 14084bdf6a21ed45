name: The bean pen
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ..""""....HH
  ..""""....HH
  ..####.###..
  ..#.....M#..
  ..#A@@@@.#""
  ..#...N.fm""
  ..#####u##..
  ..C.......*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.35
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: E E E E E M H N C N W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 11
    solution: E E E E M E H N C N W
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: N }
  u: { kind: mutt, facing: N }
  A: { kind: kennel, facing: W }
par: 11
solution: E E E E E M H N C N W
