name: The greenhouse
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ..*.........
  C.HHH=HHH.%.
  ..H.@.@.Hb%.
  ..=M.....m%.
  ..H.@.@NH...
  ..HHHH=HHf""
  A.........""
  ++.....*....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: S S E E H E C E M E N N S S E E S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: S S E E H E C E M E N N S S E E S
legend:
  b: { kind: bulldog, facing: S }
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: N }
  A: { kind: kennel, facing: N, round: [A3] }
par: 17
solution: S S E E H E C E M E N N S S E E S
