-- Swap: between a dog's legs and out behind it.

local tricks = require("trick")

tricks.command("swap", {
  key = "z",
  help = "change places with a dog beside you, and dazzle it",
  targets = function(cat)
    local dogs = {}
    for _, dog in ipairs(cat:neighbors("mutt")) do
      dogs[#dogs + 1] = #world.at(cat, "water") + #world.at(cat, "flap") + #world.at(cat, "cover") == 0
          and dog
        or nil
    end
    return dogs
  end,
}, function(cat, place)
  local dog, here = world.at(place, "mutt")[1], cat.location
  cat:hold(dog) -- for a moment, so that its cell is free
  cat:moveTo(place)
  dog:moveTo(here)
  dog.skip = math.max(dog.skip, 2)
end)
