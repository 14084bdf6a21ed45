# A potion is picked up in passing, and drunk from the bag.
map: "@!.>"
moves: east use:potion
expect:
  hero: { life: 21 }
  lua: "#hero:items() == 0"
