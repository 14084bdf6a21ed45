name: The tyre wall
intro: A bulldog bites whatever is beside it, and ignores a hiss. Its chain reaches two steps from its post.
mods: [nine-yards/rules]
ground: brown
map: |
  ....&....HHH
  .&&.&.&&....
  .&......&&..
  .&..&&......
  ....&&..&...
  .#......&.&.
  .####.&.....
  ......&...&&
place: { cat: 1, catnip: 1, bulldog: 1, mutt: 2, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
