name: The lily pond
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ....%C.....*
  ....%......%
  ..b.%%..~~~%
  .........~~.
  ..~~~.h.....
  ..~~~..%%f..
  .....N.%%m.*
  *..A........
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: S E wait E M S S H W W S S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 15
    solution: wait wait S E N E M S S S S W S S W
legend:
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: N, round: [J5] }
  A: { kind: kennel, facing: W, round: [B8] }
par: 13
solution: S E wait E M S S H W W S S S
