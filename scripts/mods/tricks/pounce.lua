-- Pounce: two cells in one turn, over open ground or over a dog, which is too startled to turn and bite.

local tricks = require("library")

tricks.add("pounce", {
  key = "p",
  help = "leap two cells, even over a dog",
  cost = 4,
  reach = 2,
  targets = function(cat)
    return tricks.around(cat, function(near, beyond)
      local isClear = cat:canEnter(near) or #world.at(near, "dog") > 0
      return isClear and beyond and cat:canEnter(beyond) and cat:canSee(beyond) and beyond
    end)
  end,
}, function(cat, place)
  local x, y = world.position(place)
  for _, dog in
    ipairs(world.at(world.location(math.floor((cat.x + x) / 2), math.floor((cat.y + y) / 2)) or cat, "dog"))
  do
    dog.skip = math.max(dog.skip, 1)
  end
  cat:moveTo(place)
end)
