name: Tea on the patio
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHHH...C.++.
  ,,,,,.......
  ,,,+,,%%.%%%
  ,,,++,,..b..
  ,,,++,,A....
  ,,,,,,,Nc%%f
  ,,,,,,,.m%%.
  *..........*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: S W W wait S S M S S H E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 13
    solution: S W W wait wait wait M S S S E S E
legend:
  c: { kind: chihuahua, facing: E }
  b: { kind: bulldog, facing: S }
  m: { kind: mutt, facing: W, round: [F7] }
  A: { kind: kennel, facing: S, round: [H8] }
par: 11
solution: S E M S S W W S C S E
