name: The side passage
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ""...HHHHHH.
  ""...HHHHHHN
  ..*..A.HHHH.
  ....k~.=....
  .%%..~f###.#
  ..%...m...o.
  ......&&.""*
  ++..*...C""*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: E E N W wait N M H E N N E N N
legend:
  k: { kind: hound, facing: E }
  m: { kind: mutt, facing: E, round: [L6] }
  A: { kind: kennel, facing: W, round: [D3] }
par: 14
solution: E E N W wait N M H E N N E N N
