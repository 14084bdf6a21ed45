name: The side passage
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ""...HHHHHH.
  ""...HHHHHHN
  ..*.A..HHHH.
  .....~.=mf..
  .%%..~.###.#
  ..%......ko.
  ......&&.""*
  ++..*..C.""*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W M W N N N N E E E E E E N N
legend:
  k: { kind: hound, facing: N }
  m: { kind: mutt, facing: W }
  A: { kind: kennel, facing: N }
par: 15
solution: W M W N N N N E E E E E E N N
