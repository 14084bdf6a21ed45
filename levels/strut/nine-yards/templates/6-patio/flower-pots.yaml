name: Flower pots
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  +,,,,,%....*
  ,,,,,,%..+..
  ,,+,,,,,,,,,
  ,,,,%%,,+,,,
  ,+,,%%,,,,%%
  ,,,,,,,+,,,.
  .."",,,,,%..
  *.""..+..%..
place: { cat: 1, catnip: 1, chihuahua: 1, bulldog: 1, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.35
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
