name: The barbecue
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHHHHC.%....
  ,,,,,,.%....
  ,,,,,,%%%...
  ,,,,,,..%...
  ++++++..%f..
  A.N.c.......
  M.""""m.....
  *.""""...++.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: S S M S E S S H W C S S W W W N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 20
    solution: S wait E wait W S S E S S M H W S S W W W N N
legend:
  c: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: E, round: [E7] }
  A: { kind: kennel, facing: N }
par: 17
solution: S S S wait H wait M E S S W S W C W N W
