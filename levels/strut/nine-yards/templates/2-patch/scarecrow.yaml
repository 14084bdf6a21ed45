name: No scarecrow
intro: Tall grass hides you from any dog that is not right beside you. Dogs see over fences and cabbages.
mods: [nine-yards/rules]
ground: brown
map: |
  ....#.....@@
  ....#.....@@
  ""..####.###
  ""..........
  ""..@@.@@...
  ""..@@*@@.""
  """"......""
  """"......""
place: { cat: 1, catnip: 1, mutt: 3, kennel: 1, fish: 1 }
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
