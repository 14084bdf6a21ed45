name: The pergola
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  ....c.HHHHHH
  C*.*mN,,,,,,
  ..A...,,+,,,
  .*.*I.,,,,,,
  ......%%.%%%
  %%.%%.......
  ....f.++.*..
  ""....++....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N wait E E S wait N E H M E S E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: N wait wait wait S wait N E E wait E wait H M E S E
legend:
  c: { kind: chihuahua, facing: E }
  I: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: S, round: [E5] }
  A: { kind: kennel, facing: S, round: [C8] }
par: 13
solution: N E wait E S wait N E H M E S E
