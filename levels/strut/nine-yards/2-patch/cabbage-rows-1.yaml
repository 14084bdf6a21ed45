name: Cabbage rows
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ..""...#f...
  .."".u.#....
  .@@@@@.#.@@.
  ......Nm....
  .@@@@@M#.@@.
  .."""..#..A.
  ..""""""....
  *....."".C.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: N E E W W W N N N W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 27
    solution: W W W N W W N W W W W N N N N E E E E N H E E M S S S
legend:
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: W }
  u: { kind: mutt, facing: E }
  A: { kind: kennel, facing: N }
par: 11
solution: N E E W W W N N N W W
