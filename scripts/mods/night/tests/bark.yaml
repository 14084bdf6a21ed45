name: A bark gives the dog away
map: |
  C....0
  N.....
moves: wait
expect:
  says: It came from F1.
