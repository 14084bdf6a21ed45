# A dropped item lies at the feet of the hero, and one of two alike stays in the bag.
map: "@!!.>"
moves: east east drop:potion
expect:
  lua: ["#hero:items() == 1", "#world.at(hero, 'potion') == 1"]
