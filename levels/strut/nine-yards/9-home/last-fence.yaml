name: The last fence
intro: One fence from home. The hound follows your scent, and takes two steps a turn while it sees you. Only water stops it.
map: |
  HHHH.N..HHHH
  .f.........m
  %%%.%%%%=%%%
  ..b.k.......
  ..%%."".~~~.
  ..%%."".~~~.
  ............
  C......*t...
legend:
  m: { kind: mutt, facing: W, round: [G2] }
  b: { kind: bulldog, facing: E }
  k: { kind: hound, facing: W }
  t: { kind: terrier, facing: S }
par: 20
solution: meow EEEEEE claw NNEENNNNWWWN
