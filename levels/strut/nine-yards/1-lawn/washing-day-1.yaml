name: Washing day
intro: A mutt sees only the lit cells ahead of it. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  HHH...N.*f..
  HHH.m......M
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
    solution: N N N N E E E N N W W W W N
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: W, round: [E2] }
par: 13
solution: W W N N N N C N M H N E N
