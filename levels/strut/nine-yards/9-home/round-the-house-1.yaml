name: Round the house
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  N....c..""C*
  %..=...k""..
  HHHHHHH.%%.A
  HHHHHHH....m
  ....~~~..*f.
  .*..~~~.....
  ...%...%%.""
  ..++.....*""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W wait wait S M W W W W W N W W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: W wait wait S M W W W W W N W W W W
legend:
  k: { kind: hound, facing: S }
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: S, round: [L8] }
  A: { kind: kennel, facing: W }
par: 15
solution: W wait wait S M W W W W W N W W W W
