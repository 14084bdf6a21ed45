name: Without a lullaby, a meow is as long as ever
map: |
  C..0
  N...
moves: meow
expect:
  dog: { skip: 2 }
