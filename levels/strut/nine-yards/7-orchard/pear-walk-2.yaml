name: The pear walk
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ""...C......
  .*c.*..*M.*.
  ..f......m..
  %%%.%%%%.%%%
  .........o.N
  .*..*..*..*.
  ...A..""....
  &&...."".&&.
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: S E N E M W S S E E S C S E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 21
    solution: S S W W S S E E E S S E wait wait M E E E E N N
legend:
  c: { kind: chihuahua, facing: S }
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: S, round: [I7] }
  A: { kind: kennel, facing: W, round: [A7] }
par: 16
solution: S E N E M W S S E E S C S E E E
