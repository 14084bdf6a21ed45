name: The pergola
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  ......HHHHHH
  .*.*..,,,,,,
  ......,,+,,,
  .*.*..,,,,,,
  ..NI.m%%.%%%
  %%f%%......C
  ..A...++.*..
  ""..c.++....
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 16
    solution: W W W N N wait W W M W W N W W S S
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 17
    solution: W W W N N wait W M W W W N W W wait S S
legend:
  c: { kind: chihuahua, facing: W }
  I: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: E }
  A: { kind: kennel, facing: N, round: [C5] }
par: 16
solution: W W W N N wait W W M W W N W W S S
