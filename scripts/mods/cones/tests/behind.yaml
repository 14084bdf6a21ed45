name: A dog does not see what is behind it
map: |
  C..0
  N...
moves: wait wait wait
expect:
  cat: { attitude: calm }
