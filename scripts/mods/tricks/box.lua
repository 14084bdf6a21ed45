-- Box: somewhere to sit, where no dog sees or bites.

local tricks = require("library")

kind("box", { is = "cover", token = "U", color = "brown", emoji = "📦", layer = 3, opaque = false })

tricks.add("box", {
  key = "i",
  help = "hide in a box, here or a step away",
  cost = 2,
  reach = 0,
  targets = function(cat)
    local places = tricks.around(cat, function(near)
      return tricks.isBare(near) and near
    end)
    places[#places + 1] = not tricks.find(cat.location, { "cover" }) and cat.location or nil
    return places
  end,
}, function(cat, place)
  world.first("catnip"):hold(cat) -- for a moment, since nothing can be spawned where the cat stands
  world.spawn("box", place)
  cat:moveTo(place)
  cat.attitude = "calm"
end)
