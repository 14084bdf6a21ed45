-- One dog patrols the catnip, and cannot be lured away.
-- Game: strut
-- Solver: estimate

local LEASH = 4 -- it leaves its round only for a cat this close to the catnip
local CORNERS = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } }

---@class Dog
---@field guards boolean a level's legend can set this too
---@field corner integer the one that it is walking to
extend("dog", { fields = { guards = false, corner = 1 } })

hook("level.start", function(previous)
  previous()
  local dog = world.first("catnip"):nearest("dog")
  if dog then
    dog.guards = true
  end
end)

hook("dog.turn", function(dog, previous)
  local cat, catnip = world.first("cat"), world.first("catnip")
  if not dog.guards or dog:isNear(cat) or cat:distanceTo(catnip) <= LEASH then
    return previous()
  end
  dog:because("it guards the catnip")
  dog.demeanor = "angry"
  dog.action = "walking"
  local corner = CORNERS[dog.corner]
  local post = world.location(catnip.x + corner[1], catnip.y + corner[2])
  if not (post and dog:walkToward(post)) then -- it is there, or cannot get there
    dog.corner = dog.corner % #CORNERS + 1
  end
end)

hook("dog.look", function(dog, look, previous)
  previous()
  if dog.guards then
    look.name = "Guard dog " .. dog.number
  end
end)

-- For the solver, the game's own key needs only this more.
hook("solve.key", function(previous)
  local key = previous()
  for _, dog in ipairs(world.all("dog")) do
    key = key .. " " .. dog.corner
  end
  return key
end)
