name: A lap of the pool
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  *...f.%A....
  C..M..%N....
  ..m...h..%%%
  ..,,,*,,,,,.
  ..,~~~~~~~,.
  ..,~~~~~~~,.
  ..,,,,,,,,,.
  HH...++....*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: S E E E N C S M E E H E E N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 16
    solution: S E M E S H S E E E E N E C N N
legend:
  m: { kind: mutt, facing: E, round: [I3] }
  M: { kind: mutt, facing: S, round: [D4] }
  A: { kind: kennel, facing: E, round: [L1] }
par: 14
solution: S E E E N C S M E E H E E N
