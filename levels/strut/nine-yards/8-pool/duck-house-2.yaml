name: The duck house
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ..~~....%C..
  ..~~....%.*.
  .....fH.h...
  .%%..~~~.A..
  .%...~~~.%%.
  ......~.m%..
  .*...M...%.~
  ....++..N.~~
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: E E S S S S S S W S W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 14
    solution: M S S E S E S S W S S wait W W
legend:
  m: { kind: mutt, facing: S, round: [I8] }
  M: { kind: mutt, facing: N }
  A: { kind: kennel, facing: N, round: [J1] }
par: 13
solution: M S S E S E S S S W S W W
