name: The lily pond
intro: The bloodhound sniffs for a turn, then steps toward you, wherever you hide. Water breaks the scent, and dogs will not wade.
map: |
  ...C%..N...*
  ....%.b....%
  ....%%..~~~%
  ....h....~~.
  ..~~~..m....
  ..~~~..%%...
  .......%%..*
  *..........f
legend:
  b: { kind: bulldog, facing: W }
  h: { kind: bloodhound, facing: E }
  m: { kind: mutt, facing: E, round: [L5] }
par: 19
solution: SWWWSSSEEEEEEEN meow NNN
