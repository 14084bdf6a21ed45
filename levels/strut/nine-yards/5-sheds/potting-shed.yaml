name: The potting shed
intro: Cat flaps let you through and keep dogs out. Duck into the shed by one, and come out by another.
map: |
  *C......m...
  ...HHH=HH.N.
  ...H..M.H...
  ...=....H...
  ...HHHH=H...
  ............
  .@@@.w""""".
  f@@@..""""".
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W, round: [E3] }
  w: { kind: mutt, facing: E, round: [L7] }
par: 18
solution: EE wait E meow EESSWENNEEEES
