-- Pounce: two cells in one turn, over open ground or over a dog.

local tricks = require("trick")

tricks.command("pounce", {
  key = "p",
  help = "leap two cells, even over a dog",
  targets = function(cat)
    return tricks.ways(cat, function(near, beyond)
      return beyond and cat:canEnter(beyond) and (cat:canEnter(near) or #world.at(near, "dog") > 0)
    end)
  end,
}, tricks.leap)
