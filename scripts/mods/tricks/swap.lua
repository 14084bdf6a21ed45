-- Swap: between a dog's legs and out behind it.

local tricks = require("library")

tricks.add("swap", {
  key = "z",
  help = "change places with a dog beside you, and dazzle it",
  cost = 4,
  reach = 2,
  targets = function(cat)
    return cat:neighbors("mutt")
  end,
}, function(cat, place)
  local dog, here = world.at(place, "mutt")[1], cat.location
  cat:hold(dog) -- for a moment, so that its cell is free
  if not (cat:moveTo(place) and dog:moveTo(here)) then
    refuse("You cannot change places here: one of you would not fit.")
  end
  dog.skip = math.max(dog.skip, 1)
end)
