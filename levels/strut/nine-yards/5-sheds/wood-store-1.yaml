name: The wood store
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ...#.f..HHHH
  .*.#....H..=
  ...=....Ht.H
  ..A#.&&.HH.H
  .###.&&b...C
  ..N.....##=#
  .HH..%..#...
  .HH..%.m....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: W S S W wait S W W N M W N W W W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: wait W S S W wait wait S W W N M W N W W W W
legend:
  t: { kind: terrier, facing: N }
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: N, round: [H6] }
  A: { kind: kennel, facing: N, round: [C1] }
par: 16
solution: W S S W wait S W W N M W N W W W W
