name: The compost heap
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  HH.C""""....
  HH..""""..*.
  ....A.####..
  .@@@.M#&&#..
  .@@@..#&&...
  ......uNm...
  ""f.@@@@..""
  ""........""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: W E E H S M E S S C S S E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 14
    solution: E S E S H S M W S wait E S E E
legend:
  m: { kind: mutt, facing: W, round: [E6] }
  M: { kind: mutt, facing: W }
  u: { kind: mutt, facing: W, round: [D6] }
  A: { kind: kennel, facing: E }
par: 14
solution: E S E S H S W C S M S E E E
