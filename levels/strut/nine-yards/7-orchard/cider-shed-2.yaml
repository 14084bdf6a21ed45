name: The cider shed
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ......HHHHH.
  .*..*.H.N.H.
  ."....Ho.fH.
  ......HH.HH.
  .*..*...tA..
  ...........C
  **""*..*m.*.
  .."".......*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: wait W W W W N C H M E N N N
legend:
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: N, round: [I3] }
  A: { kind: kennel, facing: S, round: [J8] }
par: 13
solution: W W wait W W N C H M E N N N
