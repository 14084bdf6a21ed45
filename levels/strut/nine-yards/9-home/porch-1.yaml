name: The porch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ..*..HHHHHHH
  .....HH.N.HH
  .""..%..,A.%
  .""..%%.,k%%
  ....~..m,...
  .%%.~~.f,.*C
  .%...c..,...
  ...*.++.,.++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 13
    solution: N M W W S H W W N N N N E
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
    par: 18
    solution: wait wait wait S W W wait wait E wait W W N M N N N N
legend:
  k: { kind: hound, facing: W }
  c: { kind: chihuahua, facing: E }
  m: { kind: mutt, facing: E, round: [K5] }
  A: { kind: kennel, facing: W, round: [G3] }
par: 12
solution: S W W M W N W N N N N E
