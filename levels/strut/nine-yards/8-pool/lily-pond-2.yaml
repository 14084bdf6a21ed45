name: The lily pond
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ....%.C....*
  ....%......%
  ....%%..~~~%
  ...b..h..~~.
  ..~~~.......
  .N~~~A.%%...
  .f.....%%..*
  *m..........
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: S E E wait S S S W W W M W W S H W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 17
    solution: S E E wait S S W W S wait W M W W S W W
legend:
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: N, round: [B5] }
  A: { kind: kennel, facing: N, round: [F4] }
par: 16
solution: S E M S S S W S S W W W W H N W
