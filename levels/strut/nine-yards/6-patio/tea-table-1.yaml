name: Tea on the patio
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHHH.Nbf.++.
  ,,,,,.......
  ,,,+,,%%.%%%
  ,,,++,,.....
  ,,,++,,.cA..
  ,,,,,,,..%%.
  ,,,,,,,..%%.
  *...C..m...*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: N E N M N N N W C N N E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: N N W wait E E E N W N M N N N
legend:
  c: { kind: chihuahua, facing: S }
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: N, round: [H4, F4, F8] }
  A: { kind: kennel, facing: W, round: [G5] }
par: 12
solution: N E N M N N N W C N N E
