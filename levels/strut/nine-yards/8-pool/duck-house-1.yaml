name: The duck house
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  .C~~....%...
  ..~~....%.*.
  ......Hm....
  .%%..~~~....
  A%NhM~~~.%%.
  .....f~..%..
  .*.......%.~
  ....++....~~
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: S E wait S H wait C M E S S W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 14
    solution: E S E S E M S S H wait wait C W W
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: W, round: [C5] }
  A: { kind: kennel, facing: E }
par: 12
solution: S E wait S H wait C M E S S W
