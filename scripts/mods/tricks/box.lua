-- Box: somewhere to sit, where no dog sees or bites.

local tricks = require("library")

kind("box", { is = "cover", token = "U", color = "brown", emoji = "📦", layer = 3, opaque = false })

tricks.add("box", {
  key = "i",
  help = "step into a box, where no dog sees or bites",
  cost = 3,
  reach = 0,
  targets = function(cat)
    return tricks.around(cat, function(near)
      return tricks.isBare(near) and near
    end)
  end,
}, function(cat, place)
  world.spawn("box", place)
  cat:moveTo(place)
  cat.attitude = "calm"
end)
