name: Tiptoe
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  .....%......
  o.N*.%.*....
  .A.o....m..C
  .*.*.%.*.*..
  .....%..*M..
  .*.*"%"*.*..
  ....""""".f.
  .....%......
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 17
    solution: W W W W W wait H wait C M W W N N W W S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: W W W W W H S S N N W M W N N W W S
legend:
  m: { kind: mutt, facing: W, round: [E3] }
  M: { kind: mutt, facing: S }
  A: { kind: kennel, facing: S }
par: 17
solution: W W W W W H wait wait C M W W N N W W S
