name: Allotments
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  .....%....HH
  .....%....HH
  HHmt..fN....
  %%=%%%%%.%%%
  .....%.M....
  .@@..%..*A..
  .@@..=......
  .....%..C...
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: W N N W N H E C M E N N W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 17
    solution: W N N W N H E C E E E W W M N N W
legend:
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: E, round: [J3] }
  M: { kind: mutt, facing: E }
  A: { kind: kennel, facing: N }
par: 13
solution: W N N W N H E C M E N N W
