name: The barbecue
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHHHH..%..A.
  ,,,,,,.%....
  ,,,,,,%%%...
  ,,,,,,..%..C
  ++++++Nm%...
  ....c.......
  ..""""Mf....
  *.""""...++.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: N W S S S M W W W H W N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 13
    solution: N W S S S wait wait M W W W W N
legend:
  c: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: E, round: [K7] }
  A: { kind: kennel, facing: W, round: [I1] }
par: 12
solution: N W S S S M W W W H W N
