name: Flower beds
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  *.....%.....
  ......%m...C
  ..+++...%%..
  ..+++N.M%%..
  ,,,,,,,,,,,,
  ..%%%..+++..
  ..%%%..+++..
  ......f....*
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
    solution: W W W N W H S C S M W W S
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: S }
par: 11
solution: W S S S W W M W W W N
