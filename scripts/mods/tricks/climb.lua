-- Climb: onto something tall, where no dog sees or bites, and down again on any side.

local tricks = require("library")

local TALL = { "tree", "shed", "barrel" }

-- It takes the place of what was climbed, and looks like it.
kind("perch", {
  is = "cover",
  token = "Y",
  color = "green",
  emoji = "🌳",
  opaque = true,
  fields = { was = "tree" },
  help = { was = false },
})

hook("perch.look", function(perch, look)
  look.sprite = perch.was
end)

tricks.add("climb", {
  key = "k",
  help = "hide on a tree, shed or barrel; leave by any side",
  cost = 1,
  reach = 1,
  targets = function(cat)
    return tricks.around(cat, function(near)
      return tricks.find(near, TALL)
    end)
  end,
}, function(cat, place)
  local tall = assert(tricks.find(place, TALL))
  local was = tall.kind
  tall:remove()
  world.spawn("perch", place, { was = was })
  cat:moveTo(place)
end)
