name: The cider shed
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ......HHHHH.
  .*..*.H.N.H.
  ."....H.toH.
  ......HH.HHm
  .*..*.......
  ..A......f..
  **""*..*..*.
  ..""..C....*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: E E W W N N N M E E N N N
legend:
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: S }
  A: { kind: kennel, facing: N }
par: 13
solution: E E W W N N N M E E N N N
