name: The bean pen
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ..""""....HH
  ..""""....HH
  ..####.###..
  A.#....M.#..
  ..#u@@@@.#""
  ..#...N.f.""
  ..#####.##..
  C.....m...*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.35
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: E E E E E H E wait C M E N N W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 14
    solution: E wait E E E E H E C M E N N W
legend:
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: W, round: [D4] }
  u: { kind: mutt, facing: N }
  A: { kind: kennel, facing: S, round: [A7] }
par: 14
solution: E E E E E H E wait C M E N N W
