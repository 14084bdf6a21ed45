name: The garden gate
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ..*...%...++
  ......%f....
  ......%.....
  ,,,,,,,,....
  ......%..m..
  ......%..*N.
  ......%..M..
  ++..C.......
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 15
    solution: N E N N N M E E N E S S E E S
legend:
  m: { kind: mutt, facing: N, round: [J1] }
  M: { kind: mutt, facing: W }
par: 11
solution: E E E M N E N N E E S
