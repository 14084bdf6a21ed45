name: The pear walk
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ""...A......
  .*..*..*..*.
  ............
  %%%.%%%%f%%%
  C..o.m..N...
  .*.M*..*..*.
  ....c.""....
  &&...."".&&.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: E M E H E C N N E E E E E S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 16
    solution: S S E E M E S E E H E E N E N N
legend:
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: N, round: [D4] }
  A: { kind: kennel, facing: W, round: [A1] }
par: 15
solution: E M E H E C N N E E E E E S S
