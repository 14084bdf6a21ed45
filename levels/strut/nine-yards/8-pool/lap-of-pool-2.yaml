name: A lap of the pool
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  *.....%C....
  ......%.....
  ..A..M...%%%
  N.,,,*,,,,,.
  .h,~~~~~~~,.
  .f,~~~~~~~,.
  ..,,,,,,,,,.
  HH.m.++....*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: S S C W H S S W W W M W W W N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: wait wait S S M W W N N wait W W W W S W S S
legend:
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: E, round: [I3] }
  A: { kind: kennel, facing: W, round: [A3] }
par: 15
solution: S S C W H S S W W W M W W W N
