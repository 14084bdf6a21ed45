name: Allotments
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  .....%....HH
  .....%....HH
  HH.........C
  %%=%%%%%.%%%
  .....%.Mt...
  .@@.A%..*...
  .@@..=.N....
  .....%..m..f
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W W W E N W W H E S S S W S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 19
    solution: W M W W W W W W W W S S E S S E E E E
legend:
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: E }
  A: { kind: kennel, facing: W }
par: 15
solution: W W W E N W W H E S S S W S S
