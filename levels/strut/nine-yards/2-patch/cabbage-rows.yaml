name: Cabbage rows
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ..""...#f...
  ..""...#....
  .@@@@@.#.@@.
  .C.....m..N.
  .@@@@@.#.@@A
  .."""..#....
  ..""""""....
  *.....""..M*
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [G8] }
  A: { kind: kennel, facing: W }
par: 18
solution: W S S E E E E E E S E M E N N N E E
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 18
    solution: W S S E E E E E E S E M E N N N E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: wait W S S E E E E S E E E E N N N E E
