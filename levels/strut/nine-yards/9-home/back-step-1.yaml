name: The back step
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  *"".*...~~..
  ."".........
  ..*..HHHHHHH
  ....AHHHHHHH
  ~~.%.*...b..
  ~~.%.&.##f##
  C......#k..H
  ."++...=.mNH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 9 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: E E E E S E E wait E M E N E C E S
legend:
  k: { kind: hound, facing: E }
  b: { kind: bulldog, facing: S }
  m: { kind: mutt, facing: N }
  A: { kind: kennel, facing: N, round: [E2] }
par: 16
solution: E E E E S E E wait E M E N E C E S
