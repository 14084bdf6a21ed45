name: Crossed paths
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ..*..,,..*..
  .###.,,.###.
  .....,,.....
  ,,,,,,,,,%,,
  ..%..,,.....
  .###.,,.###.
  ..++.,,.++..
  .....%,.....
place: { cat: 1, catnip: 1, terrier: 2, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
