name: The back door
intro: Only you fit through a cat flap, and dogs cannot see past one. A dog that chases you must go the long way round.
map: |
  ....%....HHH
  ....%....HHH
  ..C.=......b
  ....%m.HH..N
  .HH.%..HH...
  .HH.%...M...
  ........##=#
  *f..........
legend:
  b: { kind: bulldog, facing: W }
  m: { kind: mutt, facing: N }
  M: { kind: mutt, facing: E, round: [L6] }
par: 18
solution: EEWWEEE hiss EEE meow ESSEEN
