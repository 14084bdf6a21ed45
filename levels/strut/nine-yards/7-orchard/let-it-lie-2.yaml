name: Let them lie
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ....%....%..
  .*..%.*..%..
  ..N.%....%*.
  ..o..o..M..C
  .*..%.*A....
  ....%..*.%..
  ""*.%.""f%*.
  "".m.."".%..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W W W W M W N W H S C W W N W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 19
    solution: W W W W M W N W wait wait wait wait H S C W W N W
legend:
  m: { kind: mutt, facing: E, round: [H8] }
  M: { kind: mutt, facing: N, round: [I1] }
  A: { kind: kennel, facing: S }
par: 15
solution: W W W W M W N W H S C W W N W
