# An ogre strikes the cell that it has shown, so a step aside is safe.
map: |
  @O.
  ..>
moves: east south
expect:
  hero: { life: 14 }
  ogre: { life: 10 }
