name: The bones run out
map: |
  C.N
params: { bone: { count: 1, range: 1 } }
moves: bone bone
expect:
  says: no bones left
  lua: store.bonesThrown == 1
