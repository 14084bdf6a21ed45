name: It sees the cat once it has turned that way
map: |
  C..0
  N...
moves: wait wait wait wait
expect:
  says: barks
