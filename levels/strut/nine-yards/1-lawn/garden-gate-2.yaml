name: The garden gate
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ..*.N.%...++
  ..f...%.....
  ...M.m%.....
  ,,,,,,,,....
  ......%.....
  ......%..*..
  ......%.....
  ++...C......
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
    solution: E E N N N N W H W W N N N
legend:
  m: { kind: mutt, facing: S, round: [F5] }
  M: { kind: mutt, facing: N, round: [D1] }
par: 10
solution: W N N M N N N C N N
