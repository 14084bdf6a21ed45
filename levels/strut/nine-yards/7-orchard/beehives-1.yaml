name: The beehives
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ..o*...C*...
  N&..M..%....
  .&..*..%.*..
  ...A...%....
  ..%%f%%%..""
  *...b...*.""
  ...&m&......
  ""......*...
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W W W H M S W W S S C W W N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: W W W H wait E W S M W S W S W W N N
legend:
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: W, round: [C2] }
  A: { kind: kennel, facing: S }
par: 15
solution: W W W H M S W W S S C W W N N
