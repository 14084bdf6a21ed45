-- Seven breeds, each in a file of its own. Copy the shortest, sheepdog.lua, to start an eighth.

require("garden")
require("mutt")
require("terrier")
require("bulldog")
require("chihuahua")
require("sheepdog")
require("bloodhound")
require("hound")
require("pup")
require("looks")
require("pictures.dogs")
require("pictures.garden")

local BREEDS = { "mutt", "terrier", "bulldog", "chihuahua", "sheepdog", "bloodhound" }
local WAYS = { "N", "E", "S", "W" }

-- A drawn yard has the dogs that it draws. In any other, each dog becomes one of the breeds.
hook("level.start", function(previous)
  for _, dog in ipairs(level.isDrawn and {} or world.all("dog")) do
    if dog.kind == "dog" then
      local place, fields = dog.location, { number = dog.number, facing = WAYS[math.random(#WAYS)] }
      local breed = BREEDS[math.random(math.min(level.number, #BREEDS))]
      fields.round = { breed == "mutt" and world.randomFreeCell() or nil }
      dog:remove()
      world.spawn(breed, place, fields)
    end
  end
  previous()
end)

-- For the solver: what else tells two positions apart.
hook("solve.key", function(previous)
  local key = previous()
  for _, dog in ipairs(world.all("mutt")) do
    key = key .. " " .. dog.facing .. dog.goal .. "," .. dog.post .. dog.stance .. dog.leg .. "," .. dog.beat
  end
  return key
end)
