name: Round the house
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  N......."".*
  %..=....""..
  HHHHHHH.%%..
  HHHHHHH.....
  ....~~~..*..
  .*..~~~.....
  ...%...%%.""
  ..++.....*""
place: { cat: 1, hound: 1, chihuahua: 1, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.35
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
