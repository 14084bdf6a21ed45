name: The creek
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  ...~~..*C...
  .f.~~m......
  ...~~.%%%%..
  ..h,,...%...
  .A.~~N..%.%%
  .*.~~.......
  ...~~~~~~t..
  ..........""
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.8
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: S W W N W H S W M S S S E
legend:
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: W }
  A: { kind: kennel, facing: E, round: [D5] }
par: 13
solution: S W W N W H S W M S S S E
