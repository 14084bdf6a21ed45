name: The duck house
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ..~~....%...
  ..~~....%.*.
  ....M.H.....
  .%%..~~~....
  h%...~~~.%%.
  ..fA..~..%..
  .*Nm.....%.~
  ....++..C.~~
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: W W N W C W N H M S W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 12
    solution: wait N W W W W N H M S W W
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: S, round: [E7] }
  A: { kind: kennel, facing: N, round: [D2] }
par: 12
solution: W W N W C W N H M S W W
