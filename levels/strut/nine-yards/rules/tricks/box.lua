-- Box: somewhere to sit, where no dog sees or bites.

local tricks = require("trick")

kind("box", { is = "cover", token = "U", color = "brown", emoji = "📦", layer = 3, opaque = false })

tricks.command("box", {
  key = "i",
  help = "step into a box, where no dog sees or bites",
  targets = function(cat)
    return tricks.ways(cat, function(near)
      return #world.at(near) == #world.at(near, "path")
    end)
  end,
}, function(cat, way)
  world.spawn("box", world.step(cat, way) or cat)
  cat:move(way)
  cat.attitude = "calm"
end)
