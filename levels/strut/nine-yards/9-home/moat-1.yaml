name: The last ditch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ......~~..""
  ......~~..""
  HHHH%.%%%.%.
  N..HH..~~~.*
  ...HHH.~~~..
  .*bHHH....m.
  .%.k=...++..
  .......Cf.A.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 18
    solution: W W N wait H wait M W W S W W W C N N N N
legend:
  k: { kind: hound, facing: N }
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: S, round: [K8] }
  A: { kind: kennel, facing: N }
par: 18
solution: W W N wait H wait M W W S W W W C N N N N
