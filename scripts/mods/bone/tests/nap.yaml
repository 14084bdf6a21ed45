name: A dog fetches the bone, and dozes off
map: |
  C....%0
  N......
moves: wait
expect:
  says: eats the bone
  dog: { action: sleeping, location: F1 }
