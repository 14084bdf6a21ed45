name: False alarm
intro: A chihuahua turns every second turn, and never bites. But if it sees you, every dog comes running.
mods: [nine-yards/rules]
map: |
  *....%....HH
  .....%....HH
  .....%......
  ,,,,,%%%%.%%
  ,,,,,,,,,,,,
  ,,%%,,,%%,,,
  ,,%%,,,%%,,,
  ,,,,,,,,,,,.
place: { cat: 1, catnip: 1, chihuahua: 1, mutt: 2, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
