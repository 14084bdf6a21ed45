name: The old oak
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ++C...%.....
  ......%..N..
  ...........m
  .....**..*..
  .....**M..%%
  %%.....f....
  ............
  ++.......*++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: S E E E N wait S S E E E E N
legend:
  m: { kind: mutt, facing: W, round: [F3] }
  M: { kind: mutt, facing: S }
par: 13
solution: S S E E E wait C E E E H N E
