-- Dig: a hole under a hedge, which stays, and which no dog fits through. Every dog hears it.

local tricks = require("library")

tricks.add("dig", {
  key = "f",
  help = "tunnel into a hedge; every dog hears it",
  cost = 1,
  reach = 1,
  targets = function(cat)
    return tricks.around(cat, function(near)
      return world.at(near, "hedge")[1]
    end)
  end,
}, function(cat, place)
  world.at(place, "hedge")[1]:remove()
  world.spawn("flap", place)
  cat:moveTo(place)
  cat:shout("scritch!")
  for _, dog in ipairs(world.all("mutt")) do
    dog:alert(place)
  end
end)
