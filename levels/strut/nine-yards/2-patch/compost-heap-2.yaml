name: The compost heap
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  HHM.""""....
  HH..""""..*.
  ...A..####.C
  .@@@..#&&#..
  .@@@..#&&...
  ....N..u....
  ""..@@@@.f""
  "".....m..""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.4
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: M S S S S W H W W N W W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: N N W W W W W W S S W M S S S
legend:
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: S, round: [C3] }
  u: { kind: mutt, facing: E }
  A: { kind: kennel, facing: W }
par: 14
solution: M S S S S W H W W N W W W W
