name: After the rain
intro: A bloodhound follows your scent, a step every second turn. In water you leave none, and no dog follows.
mods: [nine-yards/rules]
map: |
  HH&.....~...
  HH...%..~~..
  .....%......
  .~~..%%%.##.
  .~........#.
  ...##.~~....
  ...#..~~.%..
  *........%.*
place: { cat: 1, catnip: 1, bloodhound: 1, sheepdog: 1, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
