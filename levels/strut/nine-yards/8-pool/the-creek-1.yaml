name: The creek
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ...~~..*....
  ...~~.......
  ...~~.%%%%..
  ...,,t.N%...
  C..~~..h%.%%
  .*.~~.......
  ..m~~~~~~...
  .....f.A..""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: wait wait E E E E S E E M E N N
legend:
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: N, round: [C4] }
  A: { kind: kennel, facing: W, round: [F8] }
par: 13
solution: wait wait E E E E S E E M E N N
