name: The long run
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ...%%...*...
  ............
  ...%%%%.%%%%
  ,,,,,,,,,,,,
  ,,,,,,,,,,,,
  ..++.++..HHH
  .........HHH
  *........HHH
place: { cat: 1, catnip: 1, terrier: 1, mutt: 2, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
