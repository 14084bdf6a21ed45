name: After the rain
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  HH&.....~...
  HH..N%..~~..
  ..f..%......
  .~~.h%%%A##.
  .~........#.
  ...##.~~..o.
  .m.#..~~.%..
  *.....C..%.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W W W W N M N N N N N E E
legend:
  m: { kind: mutt, facing: N }
  A: { kind: kennel, facing: N, round: [I2] }
par: 13
solution: W W W W N M N N N N N E E
