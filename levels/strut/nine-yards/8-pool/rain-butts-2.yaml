name: After the rain
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  HH&...C.~...
  HH...%..~~h.
  ..Amo%......
  .~~..%%%.##.
  .~N.......#.
  ...##.~~....
  ...#f.~~.%..
  *........%.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: S S E E H S S W W W W W W
legend:
  m: { kind: mutt, facing: S, round: [D5] }
  A: { kind: kennel, facing: S, round: [C8] }
par: 13
solution: E E S S S S W W W W H W W
