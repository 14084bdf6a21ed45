name: The kitchen door
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ....HHHH.N..
  ."..HHHH...f
  .*..HHHH%=%.
  ""..HHHH.k.m
  "".*HH..~~.t
  ....%A..~~*.
  .++........*
  .++..*C""".*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: E E E N N N S N W H E M N N N N
legend:
  k: { kind: hound, facing: E }
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: W, round: [J4] }
  A: { kind: kennel, facing: N }
par: 16
solution: E E E N N N S N W H E M N N N N
