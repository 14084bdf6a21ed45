name: The old oak
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ++.f..%.....
  ...m..%.....
  .....N......
  .....**..*..
  ...M.**...%%
  %%..........
  ............
  ++C......*++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: E E E M N N E E N N N W W
legend:
  m: { kind: mutt, facing: S, round: [D8] }
  M: { kind: mutt, facing: N, round: [D1] }
par: 11
solution: M N N N H E E N C N E
