name: Three ponds
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  .....%......
  .....%..~~..
  .~~..%..~~..
  .~~Nm%......
  .h..A%%%.%%%
  .....~~c...C
  ..*..~~.....
  ......f...*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: W W W S W W N H W S W W M N N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 17
    solution: wait S S wait N W W W W W W W W M N N N
legend:
  c: { kind: chihuahua, facing: N }
  m: { kind: mutt, facing: S, round: [E8] }
  A: { kind: kennel, facing: W, round: [A5] }
par: 16
solution: W W W S W wait C W W W H W M N N N
