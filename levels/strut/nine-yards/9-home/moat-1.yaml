name: The last ditch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ......~~..""
  ......~~..""
  HHHH%.%%%.%.
  N..HHb.~~~.*
  ...HHH.~~~..
  .*kHHH...m..
  .%..=...++..
  ...A..C.f...
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: W W N wait E wait wait wait M W W W N N W W N
legend:
  k: { kind: hound, facing: N }
  b: { kind: bulldog, facing: S }
  m: { kind: mutt, facing: N }
  A: { kind: kennel, facing: W, round: [A8] }
par: 16
solution: N wait wait W S H N M W W W N N N W W
