name: Three ponds
intro: A bloodhound follows your scent, one step every second turn. It stops while you stand in water, where dogs will not go.
map: |
  ....C%......
  .....%..~~..
  .~~..%..~~..
  .~~..%......
  .....%%%f%%%
  ....h~~..m..
  ..*..~~...N.
  ........b.*.
legend:
  h: { kind: bloodhound, facing: E }
  m: { kind: mutt, facing: E }
  b: { kind: bulldog, facing: N }
par: 22
solution: WWW wait ESSSSSEEEESSEE meow ENE
