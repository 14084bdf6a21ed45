name: A bloodhound takes a step every second turn
map: |
  C.%..h
  N.....
moves: wait wait wait wait
expect:
  bloodhound: { demeanor: angry }
  lua: bloodhound:distanceTo("F1") == 2
