name: The long run
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ...%%.C.*...
  ............
  ..A%%%%.%%%%
  ,,,,,,,,,,,,
  ,,,,,,,,,,,,
  ..++.++M.HHH
  .m...t...HHH
  *..f.N...HHH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: S E S H M S W W wait C W S S S S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 17
    solution: S W W W W W S S S S M S S E E E E
legend:
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: E, round: [G7] }
  M: { kind: mutt, facing: N, round: [H4] }
  A: { kind: kennel, facing: E }
par: 16
solution: S E S H M S W W W C S wait S S S E
