name: Gone to seed
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ..."".C.""..
  .#.""...""A.
  .#....*.....
  .####..m###.
  .....""..N#.
  .@@..""M.f#.
  .@@.....""..
  .....*u.""..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: S W S S S M E E H E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 14
    solution: S E wait W W S S S wait E E M E E
legend:
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: S, round: [H8] }
  u: { kind: mutt, facing: W }
  A: { kind: kennel, facing: S }
par: 11
solution: S W S S M S E E H E E
