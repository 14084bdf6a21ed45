name: The old oak
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ++....%.....
  ......%.....
  ............
  .....**..*..
  .....**...%%
  %%..........
  ............
  ++.......*++
place: { cat: 1, catnip: 1, mutt: 2, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
