name: The back step
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  *"".*...~~..
  ."".........
  ..*..HHHHHHH
  .....HHHHHHH
  ~~.%.*......
  ~~.%.&.##.##
  .......#...H
  ."++...=..NH
place: { cat: 1, hound: 1, bulldog: 1, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 9 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
