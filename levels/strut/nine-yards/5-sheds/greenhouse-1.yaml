name: The greenhouse
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ..*......C..
  ..HHH=HHH.%.
  ..H.@.@.H.%.
  ..=...Amb.%.
  ..H.@.@.H...
  ..HHHH=HH.""
  ..f...N..M""
  ++.....*....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: E E S S S S W S M W H S W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: E E S S S M S S S W S W H N C W W W
legend:
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [C7] }
  A: { kind: kennel, facing: S }
par: 15
solution: E E S S S S W S M W H S W W W
