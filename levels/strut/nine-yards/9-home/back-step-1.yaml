name: The back step
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  *"".*...~~..
  ."".........
  ..*..HHHHHHH
  .....HHHHHHH
  ~~.%.*....k.
  ~~.%b&.##f##
  .......#m..H
  ."++.C.=.ANH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: E wait wait E M H E N C E E S
legend:
  k: { kind: hound, facing: W }
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: E }
  A: { kind: kennel, facing: W, round: [E8] }
par: 12
solution: E E H M E N wait wait C E E S
