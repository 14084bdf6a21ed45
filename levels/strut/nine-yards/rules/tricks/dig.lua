-- Dig: a hole under a hedge, which stays, and which no dog fits through.

local tricks = require("trick")

tricks.command("dig", {
  key = "f",
  help = "tunnel into a hedge; no dog can follow",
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
end)
