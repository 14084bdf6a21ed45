-- Hop: over whatever is in the way, unless it is a dog, a shed or a tree.

local tricks = require("library")

tricks.add("hop", {
  key = "j",
  help = "jump anything but a dog, a shed or a tree",
  cost = 3,
  reach = 2,
  targets = function(cat)
    return tricks.around(cat, function(near, beyond)
      local isLow = not cat:canEnter(near) and not tricks.find(near, { "dog", "shed", "tree" })
      return isLow and beyond and cat:canEnter(beyond) and beyond
    end)
  end,
}, function(cat, place)
  cat:moveTo(place)
end)
