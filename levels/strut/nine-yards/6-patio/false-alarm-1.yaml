name: False alarm
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  *....%.cmNHH
  .....%.f..HH
  .....%.A.M..
  ,,,,,%%%%.%%
  ,,,,,,,,,,,,
  ,,%%,,,%%,,,
  ,,%%,,,%%,,,
  ,,,,,,,,,,,C
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: W W N N N N wait wait M N E H wait W N N
legend:
  c: { kind: chihuahua, facing: S }
  m: { kind: mutt, facing: W, round: [G1] }
  M: { kind: mutt, facing: N, round: [J1] }
  A: { kind: kennel, facing: N, round: [H1] }
par: 16
solution: W W N N N N wait wait M N E H wait W N N
