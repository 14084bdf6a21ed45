name: False alarm
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  *....%....HH
  .....%A.cNHH
  .....%.fm...
  ,,,,,%%%%M%%
  ,,,,,,,,,,,,
  ,,%%,,,%%,,,
  ,,%%,,,%%,,,
  ,,,,,,,,,,,C
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: W W N N N wait W wait E M H N C N N
legend:
  c: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: E, round: [L3] }
  M: { kind: mutt, facing: N }
  A: { kind: kennel, facing: E, round: [J2] }
par: 15
solution: W W N N N wait W wait E M H N C N N
