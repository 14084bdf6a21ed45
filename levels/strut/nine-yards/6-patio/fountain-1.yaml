name: The dry fountain
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  HHH......%..
  ,,,,,.++.%..
  ,,,,,c...A..
  .%.f.&&&..%.
  C%...&*&..%.
  ...m.&&&....
  .++.....N.""
  .++t.%%...""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: S wait wait wait E E H M E S E C E E E E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: S wait wait wait E E M N E E H S S E E E E
legend:
  c: { kind: chihuahua, facing: S }
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: S }
  A: { kind: kennel, facing: S, round: [J7] }
par: 16
solution: S wait wait wait E E H M E S E C E E E E
