name: The lily pond
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ...C%..N...*
  ....%.b....%
  ....%%..~~~%
  ....h....~~.
  ..~~~..m....
  ..~~~..%%...
  .......%%.A*
  *..........f
legend:
  b: { kind: bulldog, facing: W }
  h: { kind: bloodhound, facing: E }
  m: { kind: mutt, facing: E, round: [L5] }
  A: { kind: kennel, facing: W }
par: 18
solution: S M S S W S E E E E E C N E N N N W
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 18
    solution: S M S S W S E E E E E C N E N N N W
