name: The paddling pool
intro: A bloodhound tracks you unseen, a step every second turn. Wade in to stop it, but a dog at the edge can still bite.
map: |
  HHH.........
  HHH.b,~~,...
  .....,~~,C..
  %%..%.......
  .N..%%.h.%%%
  ....%......f
  .m..%..~~...
  *...=..~~..*
legend:
  b: { kind: bulldog, facing: W }
  h: { kind: bloodhound, facing: S }
  m: { kind: mutt, facing: E, round: [D7] }
par: 18
solution: W wait WW hiss SSSSSWWWWNNNW
