name: Three ponds
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  .....%......
  ....m%..~~..
  .~~..%..~~..
  .~~..%......
  .....%%%.%%%
  c...N~~hA...
  ..*..~~....C
  ....f.....*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: W W H wait C M W W W W N W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 13
    solution: W W wait S H W W W N N M W W
legend:
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: S, round: [E6] }
  A: { kind: kennel, facing: W, round: [C6] }
par: 12
solution: W W M W S H W W N W N W
