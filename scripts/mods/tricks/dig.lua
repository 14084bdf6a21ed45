-- Dig: a hole under something that grows or a fence. It stays, and no dog fits through it. Every dog hears it.

local tricks = require("library")

local SOFT = { "hedge", "fence", "flowerbed", "cabbage" }

tricks.add("dig", {
  key = "f",
  help = "tunnel into a hedge, fence or bed; angers every dog",
  cost = 1,
  reach = 1,
  targets = function(cat)
    return tricks.around(cat, function(near)
      return tricks.find(near, SOFT)
    end)
  end,
}, function(cat, place)
  tricks.find(place, SOFT):remove()
  world.spawn("flap", place)
  cat:moveTo(place)
  cat:shout("scritch!")
  for _, dog in ipairs(world.all("mutt")) do
    dog:alert(place)
  end
end)
