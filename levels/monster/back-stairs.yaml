name: The back stairs
intro: The servants never fought anything; they knew the stairs. Try every flight before you spend a sword.
map: |
  >..Hs.>.
  <*.M>.<s
  .>M.<..M
  .<...B.P
par: 35
solution: llldrglurrrrgrrdrgllldllfldrrrrfrrg
