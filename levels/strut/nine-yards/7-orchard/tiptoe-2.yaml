name: Tiptoe
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  .....%......
  ...*.%.*....
  ..m.........
  .*.*.%.*.*..
  .A.o.%..*...
  .*o*"%"*.*..
  N.M."""""...
  ....f%.C....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W N N N S S W W M W W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: W N N N S S W W M W W W W
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: E, round: [I7] }
  A: { kind: kennel, facing: E, round: [E5] }
par: 13
solution: W N N N S S W W M W W W W
