name: Two dogs dare to bark
map: |
  C..01
  N####
moves: wait
expect:
  says: barks
