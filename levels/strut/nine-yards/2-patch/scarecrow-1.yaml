name: No scarecrow
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ....#...C.@@
  ....#.....@@
  ""..####.###
  "".f........
  ""M.@@.@@m..
  ""..@@*@@.""
  """"...A..""
  """"...N.u""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: S S S M E E E S S S W W W C S W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: S S M S E E S S S S W H C W W
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: N, round: [C1] }
  u: { kind: mutt, facing: W, round: [H8] }
  A: { kind: kennel, facing: N }
par: 15
solution: S S M S E E S S W H S W C S W
