name: The wood store
intro: Only you fit through a flap, and no dog sees past one. A dog that chases you must go the long way.
mods: [nine-yards/rules]
map: |
  ...#..C.HHHH
  .*.#A...H..=
  ...=t...H..H
  ...#.&&.HH.H
  .###.&&.....
  ..N.bmf.##=#
  .HH..%..#...
  .HH..%......
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W S H S wait W W W S W W S S E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: W S H M S W W W S W W S S E E
legend:
  t: { kind: terrier, facing: E }
  b: { kind: bulldog, facing: E }
  m: { kind: mutt, facing: E }
  A: { kind: kennel, facing: S, round: [E6] }
par: 15
solution: W S M H S W W W S W W S S E E
