name: The kitchen door
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ....HHHH.N..
  ."..HHHH....
  .*..HHHH%=%.
  ""..HHHH....
  "".*HH..~~m.
  ....%.At~~*.
  .++......kf*
  .++.C*.""".*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 10 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 20
    solution: N E wait C E M E E N N wait H S E wait N N N N N
legend:
  k: { kind: hound, facing: E }
  t: { kind: terrier, facing: S }
  m: { kind: mutt, facing: W }
  A: { kind: kennel, facing: N }
par: 20
solution: N E wait C E M E E N N wait H S E wait N N N N N
