name: A terrier crouches, and charges to the end of the line
map: |
  C....t
  .N....
moves: wait south
expect:
  terrier: { location: A1 }
  cat: { lives: 9 }
