name: Round the hedge
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  *.fm.%...++.
  ...N.%......
  ...M.......C
  ....%%%%....
  ....%.%%..*.
  ............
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
    par: 13
    solution: W W W wait S N W W M W W N W
legend:
  m: { kind: mutt, facing: S, round: [D7] }
  M: { kind: mutt, facing: N, round: [D1] }
par: 12
solution: W W W M W W W H W C N W
