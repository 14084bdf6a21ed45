# A small tactics game. Its rules are in rules.lua, and each numbered file is a mission.
title: Last Pump
tagline: Three soldiers, one water pump, and too many beetles.
instructions: >
  Keep the pump P working, and destroy every beetle and nest. No dice are rolled, and the digit beside a unit is its
  life. In a round, each soldier may take three steps, and then fire once.


  The rifle R does 1 damage from afar, the hammer H does 2 from the next cell, and both push what they hit. The
  grapple G does none, and pulls. Whatever is moved into a pit ~ is gone. If it hits a rock or a unit, it takes 1
  damage, and so does that unit. A nest cannot be moved.


  When the round ends, each beetle strikes the marked cells, whoever is there by then. If you move a beetle, its marks
  move with it. A stag B does 2 damage, and a spitter s reaches four cells.
ending: The pump runs on, and the valley has water for another year.

scripts: [rules]
player: soldier
ground: "#262626"
tools: [undo, restart, hint, inspect]
hide: [score]

legend:
  "R": rifle
  "H": hammer
  "G": grapple
  "P": pump
  "b": beetle
  "B": stag
  "s": spitter
  "n": nest
  "#": rock
  "~": pit

params:
  steps: 3
