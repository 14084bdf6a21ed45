name: Washing day
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  HHH..N..*...
  HHH.........
  ,,,,..%%%%..
  ...,..%.....
  .*.,..%.M++.
  ...,.m...++.
  %%.,,,,,....
  ......C.f..*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 13
    solution: M W W W N N N N N E N E N
legend:
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: W }
par: 10
solution: W N W N N N N N N E
