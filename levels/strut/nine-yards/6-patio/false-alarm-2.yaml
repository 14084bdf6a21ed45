name: False alarm
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  *....%.f..HH
  .....%M.A.HH
  .....%..cmN.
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
    par: 12
    solution: W W N N N W M E N H N E
legend:
  c: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: E }
  M: { kind: mutt, facing: E, round: [J2] }
  A: { kind: kennel, facing: W }
par: 13
solution: W W N N N wait W wait E N H N E
