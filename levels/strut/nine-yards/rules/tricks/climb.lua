-- Climb: into a tree, where no dog sees or bites, and down again on any side.

local tricks = require("trick")

kind("perch", { is = "cover", token = "Y", color = "green", emoji = "🌳", opaque = true })

hook("perch.look", function(_, look)
  look.sprite = "tree"
end)

tricks.command("climb", {
  key = "k",
  help = "hide up a tree, and come down on any side",
  targets = function(cat)
    return tricks.ways(cat, function(near)
      return world.at(near, "tree")[1]
    end)
  end,
}, function(cat, way)
  local place = world.step(cat, way) or cat
  world.at(place, "tree")[1]:remove()
  world.spawn("perch", place)
  cat:move(way)
end)
