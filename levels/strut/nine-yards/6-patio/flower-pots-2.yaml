name: Flower pots
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  +,,,,,%....*
  ,,,,,,%cb+..
  ,,+,,,,,,,,,
  ,,,,%%,,+,,,
  ,+,,%%,,,,%%
  ,,,,,,,+,,,m
  .."",,,,,%N.
  *."".C+.f%.A
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.35
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: N E E wait H E C N M E E S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: N M E E E S N N wait S wait S N N E E S
legend:
  c: { kind: chihuahua, facing: W }
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: W, round: [I6] }
  A: { kind: kennel, facing: N, round: [L6] }
par: 11
solution: N E wait N S E E N E E S
