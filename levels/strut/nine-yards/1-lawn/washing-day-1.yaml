name: Washing day
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  HHH.....*.M.
  HHH.m..N.f..
  ,,,,..%%%%..
  ...,..%.....
  .*.,..%..++.
  ...,.....++.
  %%.,,,,,....
  .......C...*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: W N N wait M W W N N N E N E E
legend:
  m: { kind: mutt, facing: E, round: [L2] }
  M: { kind: mutt, facing: S, round: [K4] }
par: 13
solution: N N N E N E M E N N W W W
