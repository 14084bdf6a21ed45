-- Box: somewhere to sit, where no dog sees or bites.

local tricks = require("trick")

kind("box", { is = "cover", token = "U", color = "brown", emoji = "📦", layer = 3, opaque = false })

tricks.command("box", {
  key = "i",
  help = "hide in a box, where no dog sees or bites",
  targets = function(cat)
    return { cat }
  end,
}, function(cat)
  world.spawn("box", cat)
  cat.attitude = "calm"
end)
