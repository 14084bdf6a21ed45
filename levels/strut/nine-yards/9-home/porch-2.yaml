name: The porch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ..*..HHHHHHH
  .....HH.N.HH
  .""..%..,..%
  ."".f%%.,.%%
  C..k~.c.,...
  .%%.~~..,.*.
  .%..m..A,...
  ...*.++.,.++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 9 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: E N S M E E E E H E C E N N N E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 18
    solution: E N S M E E E E H E C E E W N N E N
legend:
  k: { kind: hound, facing: N }
  c: { kind: chihuahua, facing: N }
  m: { kind: mutt, facing: E, round: [K7] }
  A: { kind: kennel, facing: E, round: [L7] }
par: 16
solution: E N S M E E E E H E C E N N E N
