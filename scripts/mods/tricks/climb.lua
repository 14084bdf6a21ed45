-- Climb: into a tree, where no dog sees or bites, and down again on any side.

local tricks = require("library")

kind("perch", { is = "cover", token = "Y", color = "green", emoji = "🌳", opaque = true })

hook("perch.look", function(_, look)
  look.sprite = "tree"
end)

tricks.add("climb", {
  key = "k",
  help = "hide up a tree, and come down on any side",
  cost = 1,
  reach = 1,
  targets = function(cat)
    return tricks.around(cat, function(near)
      return world.at(near, "tree")[1]
    end)
  end,
}, function(cat, place)
  world.at(place, "tree")[1]:remove()
  world.spawn("perch", place)
  cat:moveTo(place)
end)
