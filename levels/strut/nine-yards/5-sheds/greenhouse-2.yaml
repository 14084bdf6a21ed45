name: The greenhouse
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  .A*.........
  ..HHH=HHH.%.
  ..H.@.@.HN%.
  C.=.......%.
  ..H.@b@.H.fM
  ..HHHH=HH.""
  ..........""
  ++..m..*....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: E E E M E E N N N E E E E S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: E E E M E E N N N E E E E S S
legend:
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [J5] }
  A: { kind: kennel, facing: S, round: [B3] }
par: 15
solution: E E E M E E N N N E E E E S S
