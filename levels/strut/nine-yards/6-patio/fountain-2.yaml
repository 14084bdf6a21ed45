name: The dry fountain
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHH.....C%..
  ,,,,,.++.%..
  ,,,,,A......
  .%...&&&..%.
  .%...&*&.f%.
  .....&&&...c
  .++.....m.""
  .++..%%.Nt""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: S S S H E M S S E W S S W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: W W W W S S S S S S E E E E S
legend:
  c: { kind: chihuahua, facing: N }
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: N, round: [I2] }
  A: { kind: kennel, facing: N, round: [F1] }
par: 13
solution: S S S H E M S S E W S S W
