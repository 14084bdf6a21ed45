name: The kitchen door
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ....HHHH.N..
  ."..HHHH....
  .*..HHHH%=%.
  ""..HHHH...t
  "".*HH..~~m.
  ....%...~~*.
  .++...A.f..*
  .++C.*k""".*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: E N M E N E N C E E N H E N N N
legend:
  k: { kind: hound, facing: N }
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: W }
  A: { kind: kennel, facing: E }
par: 21
solution: E N wait W N H M S E E N E E E N N C E N N N
