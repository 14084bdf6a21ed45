name: The cellar
intro: Four monsters, one boss, two swords. A monster with its back to the end wall is guarding the end wall.
map: |
  Ms.H.M>
  M*.>.s<
  PB.<..M
par: 25
solution: llgrrrrfrdlgllllgrrdllflg
