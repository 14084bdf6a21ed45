-- Hop: over something low, such as a fence or a flower bed.

local tricks = require("library")

tricks.add("hop", {
  key = "j",
  help = "jump a fence or a flower bed",
  cost = 1,
  reach = 2,
  targets = function(cat)
    return tricks.around(cat, function(near, beyond)
      local isInTheWay = not cat:canEnter(near) and #world.at(near, "dog") == 0
      return isInTheWay and beyond and cat:canEnter(beyond) and cat:canSee(beyond) and beyond
    end)
  end,
}, function(cat, place)
  cat:moveTo(place)
end)
