name: Three ponds
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  .....%......
  .....%..~~..
  .~~..%..~~..
  .~~..%......
  ..hA.%%%.%%%
  .N..m~~....C
  ..*..~~.....
  .....f.c..*.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W W W W W W M W N N W W S W S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 19
    solution: W S M W W W H W S C W wait wait W W W W N N
legend:
  c: { kind: chihuahua, facing: N }
  m: { kind: mutt, facing: S, round: [E8] }
  A: { kind: kennel, facing: S, round: [D8] }
par: 15
solution: W W W S H N W wait W W M W W W W
