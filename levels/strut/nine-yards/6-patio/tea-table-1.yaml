name: Tea on the patio
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHHH.....++C
  ,,,,,.......
  ,,,+,,%%c%%%
  ,,,++,,.....
  ,,,++,,.Nm..
  ,,,,,,,Ab%%f
  ,,,,,,,..%%.
  *..........*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: S W W H wait wait W S C M S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: S W wait wait wait wait W W H S C M S S
legend:
  c: { kind: chihuahua, facing: W }
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: E, round: [L5] }
  A: { kind: kennel, facing: S, round: [H8] }
par: 12
solution: S W W H wait wait W S C M S S
