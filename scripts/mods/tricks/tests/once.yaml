name: A level grants a trick for one use
map: |
  C.....N
params: { tricks: [pounce] }
moves: pounce:C1 pounce:E1
expect:
  cat: { location: C1 }
  says: no pounce left
