name: The porch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ..*..HHHHHHH
  .....HHmN.HH
  .""..%..,..%
  ."".f%%.,.%%
  ...k~...,...
  C%%.~~..,c*.
  .%A.....,...
  ...*.++.,.++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 20
    solution: N N S M E E H E E E E E E E W W N N N E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 22
    solution: N E H N wait S M E E E S E N W wait E E E E N N N
legend:
  k: { kind: hound, facing: E }
  c: { kind: chihuahua, facing: S }
  m: { kind: mutt, facing: S, round: [H6] }
  A: { kind: kennel, facing: E, round: [H7] }
par: 20
solution: N E H N wait S M E E E E E E E E C N N W N
