-- Pounce: two cells in one turn, over open ground or over a dog, which is too startled to turn and bite.

local tricks = require("trick")

tricks.command("pounce", {
  key = "p",
  help = "leap two cells, even over a dog",
  targets = function(cat)
    return tricks.ways(cat, function(near, beyond)
      return beyond and cat:canEnter(beyond) and (cat:canEnter(near) or #world.at(near, "dog") > 0)
    end)
  end,
}, function(cat, way)
  for _, dog in ipairs(world.at(world.step(cat, way) or cat, "dog")) do
    dog.skip = math.max(dog.skip, 1)
  end
  tricks.leap(cat, way)
end)
