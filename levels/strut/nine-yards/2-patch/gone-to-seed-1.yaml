name: Gone to seed
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ...""...""..
  C#.""..f""..
  .#....*.....
  .####m..###.
  ....."".u.#.
  .@@AN""M..#.
  .@@.....""..
  .....*..""..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: N E E E S E S E S S W S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 18
    solution: S wait N N M E E E S E wait E S S H S S W
legend:
  m: { kind: mutt, facing: E, round: [H4] }
  M: { kind: mutt, facing: W, round: [D6] }
  u: { kind: mutt, facing: N }
  A: { kind: kennel, facing: S, round: [D8] }
par: 12
solution: N E E E S E S E S S W S
