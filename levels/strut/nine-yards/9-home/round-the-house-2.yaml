name: Round the house
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  Nk....m.""C*
  %..=....""..
  HHHHHHH.%%.A
  HHHHHHHf....
  ....~~~.c*..
  .*..~~~.....
  ...%...%%.""
  ..++.....*""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.35
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: W W W H S W M W W W W N W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: W W W H S W M W W W wait W W N W
legend:
  k: { kind: hound, facing: S }
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: S }
  A: { kind: kennel, facing: S, round: [L5] }
par: 14
solution: W W W H S W M W W W W N W W
