name: The lily pond
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ....%...C..*
  .h.N%......%
  ....%%..~~~%
  .........~~.
  ..~~~Ab...m.
  ..~~~..%%f..
  .......%%..*
  *...........
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W W S S M S W W H C W N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 18
    solution: W W S S M S W W S S S W wait N N N N N
legend:
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: S, round: [K8] }
  A: { kind: kennel, facing: E, round: [I5] }
par: 16
solution: W W S S M S W W wait H wait wait C W N N
