name: Flower pots
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  +,,,,,%..f.*
  ,,,,,,%.m+NM
  ,,+,,,,,,,,,
  ,,,,%%,,+,,,
  ,+,,%%,,,,%%
  ,,,,,,,+,,,.
  .."",,,,,%cA
  *."".I+.C%..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 12
    solution: N N E N H wait C N M E N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 14
    solution: N wait M N N W wait N N E H E E N
legend:
  c: { kind: chihuahua, facing: W }
  I: { kind: chihuahua, facing: N }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: S, round: [L4] }
  A: { kind: kennel, facing: W }
par: 12
solution: N N E N H wait C N M E N N
