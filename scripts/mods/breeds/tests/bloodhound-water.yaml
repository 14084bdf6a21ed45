name: Water breaks the scent
map: |
  C~...h
  N.....
moves: east wait wait
expect:
  bloodhound: { location: F1, demeanor: happy }
