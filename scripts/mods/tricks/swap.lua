-- Swap: between a dog's legs and out behind it.

local tricks = require("library")

tricks.add("swap", {
  key = "z",
  help = "change places with a dog beside you, and dazzle it",
  cost = 3,
  reach = 2,
  targets = function(cat)
    if #world.at(cat, "water") + #world.at(cat, "flap") + #world.at(cat, "cover") > 0 then
      return {} -- no dog could take its place
    end
    return cat:neighbors("mutt")
  end,
}, function(cat, place)
  local dog, here = world.at(place, "mutt")[1], cat.location
  cat:hold(dog) -- for a moment, so that its cell is free
  cat:moveTo(place)
  dog:moveTo(here)
  dog.skip = math.max(dog.skip, 2)
end)
