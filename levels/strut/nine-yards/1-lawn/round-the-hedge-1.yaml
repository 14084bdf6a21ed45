name: Round the hedge
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  *...C%...++.
  .....%......
  M...........
  ....%%%%....
  ....%.%%..*.
  .f.mN.......
  .++.........
  .++....*....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 10
    solution: S S M W W S S S E E
legend:
  m: { kind: mutt, facing: N, round: [D1] }
  M: { kind: mutt, facing: S, round: [A7] }
par: 9
solution: S S E W W S S S E
