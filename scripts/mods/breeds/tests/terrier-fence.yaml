name: A charging terrier breaks the fence that stops it
map: |
  #C..t
  N....
moves: wait south
expect:
  lua: fence == nil
