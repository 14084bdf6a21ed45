-- Stare: until a dog looks away, and gives ground.

local tricks = require("library")

---@param dog Entity
---@param cat Entity
---@return Direction
local function away(dog, cat)
  local east, south = dog.x - cat.x, dog.y - cat.y
  if math.abs(east) >= math.abs(south) then
    return east > 0 and "E" or "W"
  end
  return south > 0 and "S" or "N"
end

tricks.add("stare", {
  key = "a",
  help = "a dog in sight backs off and looks away 4 turns",
  cost = 1,
  reach = 0,
  targets = function(cat)
    local dogs = {}
    for _, dog in ipairs(world.all("mutt")) do
      dogs[#dogs + 1] = cat:canSee(dog) and dog or nil
    end
    return dogs
  end,
}, function(cat, place)
  local dog = world.at(place, "mutt")[1]
  dog:stun(4)
  dog.facing = away(dog, cat)
  call("mutt.step", dog, dog.facing)
end)
