name: Two gates
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  ...#..A*#...
  ...#t.f.#...
  ...#.M..#...
  ,,,,,,,,,,,,
  ...#..,,m.++
  .*.#.N,,#..C
  ...#..,,#...
  HH.#++,,#..*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: W M W N H W wait C W S W W
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 18
    solution: wait wait W M W wait N N H W C E W W W S S W
legend:
  t: { kind: terrier, facing: S }
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: S, round: [F7] }
  A: { kind: kennel, facing: W, round: [E1] }
par: 12
solution: W M W N H W wait C W S W W
