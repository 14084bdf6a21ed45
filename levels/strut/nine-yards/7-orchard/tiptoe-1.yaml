name: Tiptoe
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ..C..%..N...
  ...*.%A*oo..
  M...........
  f*.*.%m*.*..
  .....%..*...
  .*.*"%"*.*..
  ...."""""...
  .....%......
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: S S E M E E E H E E E E N N W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 16
    solution: S S E E wait E E H E E E E N N W W
legend:
  m: { kind: mutt, facing: N, round: [G1] }
  M: { kind: mutt, facing: S, round: [A5] }
  A: { kind: kennel, facing: W }
par: 16
solution: S S E E wait E M E E E E H N C N W
