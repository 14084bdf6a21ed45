-- Hop: over something low, such as a fence or a flower bed.

local tricks = require("trick")

tricks.command("hop", {
  key = "j",
  help = "jump a fence or a flower bed",
  after = 2, -- that yard is about fences, and a hop would skip it
  targets = function(cat)
    return tricks.ways(cat, function(near, beyond)
      local isInTheWay = not cat:canEnter(near) and #world.at(near, "dog") == 0
      return isInTheWay and beyond and cat:canEnter(beyond) and cat:canSee(beyond)
    end)
  end,
}, tricks.leap)
