name: A charging terrier knocks out the dog that stops it
map: |
  o.C..t
  N.....
moves: wait south
expect:
  says: bowls a dog over
