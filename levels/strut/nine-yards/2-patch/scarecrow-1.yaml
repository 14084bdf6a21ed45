name: No scarecrow
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ....#...C.@@
  ....#.....@@
  ""..####.###
  "".f........
  ""..@@.@@m..
  ""M.@@*@@u""
  """"..N...""
  """"....A.""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: S S S W W W W W M S S S E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 16
    solution: S S M S W W W W W S H S S E E E
legend:
  m: { kind: mutt, facing: E, round: [L5] }
  M: { kind: mutt, facing: N, round: [C3] }
  u: { kind: mutt, facing: S, round: [J8] }
  A: { kind: kennel, facing: N }
par: 15
solution: S S S E M S H wait C wait S S W W W
