name: Tea on the patio
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHHH.....++.
  C,,,,..m..N.
  ,,,+,c%%.%%%
  ,,,++,,...M.
  ,,,++,,.A...
  ,,,,,,,..%%.
  ,,,,,,,..%%.
  *.........f*
legend:
  C: [path, cat]
  m: { kind: mutt, facing: W, round: [D2] }
  c: [path, { kind: chihuahua, facing: E }]
  M: { kind: mutt, facing: E }
  A: { kind: kennel, facing: W }
par: 18
solution: E E S S S S E E E N N E E E N N E E
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 19
    solution: E wait S S S W N N N E E E E E E E E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 28
    solution: wait S S M E S S W S E E E E S E N N N N H E E E N N C E E
