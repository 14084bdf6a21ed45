name: The back door
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ....%....HHH
  ....%....HHH
  ....=.......
  ....%..HH...
  .HH.%..HH...
  .HH.%.......
  ........##=#
  *...........
place: { cat: 1, catnip: 1, bulldog: 1, mutt: 2, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
