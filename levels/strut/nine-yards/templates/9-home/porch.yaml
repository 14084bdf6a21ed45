name: The porch
intro: The dogcatcher's hound follows your scent, and takes two steps a turn while it sees you. Nearly home!
mods: [nine-yards/rules]
map: |
  ..*..HHHHHHH
  .....HH.N.HH
  .""..%..,..%
  .""..%%.,.%%
  ....~...,...
  .%%.~~..,.*.
  .%......,...
  ...*.++.,.++
place: { cat: 1, hound: 1, chihuahua: 1, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 9 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
