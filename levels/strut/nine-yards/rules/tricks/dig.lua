-- Dig: a hole under a hedge, which stays, and which no dog fits through. Every dog hears it.

local tricks = require("trick")

tricks.command("dig", {
  key = "f",
  help = "tunnel into a hedge; every dog hears it",
  targets = function(cat)
    return tricks.ways(cat, function(near)
      return world.at(near, "hedge")[1]
    end)
  end,
}, function(cat, way)
  local place = world.step(cat, way) or cat
  world.at(place, "hedge")[1]:remove()
  world.spawn("flap", place)
  cat:move(way)
  cat:shout("scritch!")
  for _, dog in ipairs(world.all("mutt")) do
    dog:alert(place)
  end
end)
