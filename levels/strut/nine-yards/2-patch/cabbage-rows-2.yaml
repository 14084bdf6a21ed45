name: Cabbage rows
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ..""...#....
  ..""...#....
  .@@@@@.#.@@.
  C......N...A
  .@@@@@u#.@@.
  .."""M.#....
  f.""""""....
  *....m""...*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.4
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: N N E E E E E E S S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 12
    solution: N M N E E E E E E S S E
legend:
  m: { kind: mutt, facing: W, round: [B8] }
  M: { kind: mutt, facing: W }
  u: { kind: mutt, facing: W }
  A: { kind: kennel, facing: S, round: [L7] }
par: 11
solution: N N E E E E E E S S E
