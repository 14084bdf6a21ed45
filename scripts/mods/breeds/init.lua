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
require("strut.position")

local breeds = {}

---@type { kind: string, from: integer }[]
local all = {}

---Lets a breed appear in generated yards, from level `from` on, or from the first.
---@param kind string
---@param from? integer
function breeds.add(kind, from)
  table.insert(all, { kind = kind, from = from or 1 })
end

for from, name in ipairs({ "mutt", "terrier", "bulldog", "chihuahua", "sheepdog", "bloodhound" }) do
  breeds.add(name, from)
end

local WAYS = { "N", "E", "S", "W" }

-- A drawn yard has the dogs that it draws. In any other, each dog becomes one of the breeds.
hook("level.start", function(previous)
  local known = {}
  for _, breed in ipairs(all) do
    known[#known + 1] = level.number >= breed.from and breed.kind or nil
  end
  for _, dog in ipairs(level.isDrawn and {} or world.all("dog")) do
    if dog.kind == "dog" then
      local place, fields = dog.location, { number = dog.number, facing = WAYS[math.random(#WAYS)] }
      local breed = known[math.random(#known)]
      fields.round = { breed == "mutt" and world.randomFreeCell() or nil }
      dog:remove()
      world.spawn(breed, place, fields)
    end
  end
  previous()
end)

return breeds
