name: Flower beds
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  *.....%.....
  ......%.....
  ..+++.NM%%f.
  ..+++...%%.m
  ,,,,,,,,,,,,
  ..%%%..+++..
  ..%%%..+++..
  ........C..*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 18
    solution: E M E N N E N H N C W S W W W N N W
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [F3] }
par: 9
solution: W W N M N N H N N
