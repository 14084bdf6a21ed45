name: The last ditch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ......~~..""
  ......~~..""
  HHHH%.%%%.%.
  Nk.HH..~~~.*
  ..AHHHm~~~..
  .*.HHH......
  .%.f=...++..
  ..b....C....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: wait W W N M W W W S W W N N C N N
legend:
  k: { kind: hound, facing: S }
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: N }
  A: { kind: kennel, facing: W, round: [A5] }
par: 20
solution: W W N M W W W S C N wait wait S H W W N N N N
