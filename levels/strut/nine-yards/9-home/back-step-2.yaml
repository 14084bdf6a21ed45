name: The back step
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  *"".*...~~..
  ."".........
  ..*.AHHHHHHH
  .....HHHHHHH
  ~~.%.*......
  ~~f%.&.##.##
  C..m...#k..H
  ."++..b=..NH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 18
    solution: E E wait H E wait C E N S S M E E E E E E
legend:
  k: { kind: hound, facing: W }
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: N }
  A: { kind: kennel, facing: N }
par: 18
solution: E E wait H E wait C E N S S M E E E E E E
