name: Let them lie
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ..C.%..f.%..
  .*..%.*..%..
  ....%...N%*.
  ......oM....
  .*..%.*A....
  ....%o.*.%..
  ""*.%m"".%*.
  ""...."".%..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: S S S E E M E N N N wait E E S S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 19
    solution: S S S E S S S S E E E E E N N N M N N
legend:
  m: { kind: mutt, facing: N, round: [F4] }
  M: { kind: mutt, facing: N }
  A: { kind: kennel, facing: S }
par: 16
solution: S S S E E M E N N N wait E E S S E
