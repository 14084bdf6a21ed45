-- One bark rouses the pack, and it runs to cut you off.
-- Game: strut
-- Solver: estimate, key

local LEAD = 4 -- how many steps ahead of the cat the flankers aim

hook("dog.bark", function(_, _, previous)
  previous()
  for _, dog in ipairs(world.all("dog")) do
    if dog.skip == 0 then -- sleeping dogs lie
      dog.demeanor = "angry"
    end
  end
end)

---Where the cat will be in a few steps, if it heads for the catnip.
---@param cat Cat
---@return Location
local function ambush(cat)
  local place = cat.location
  local path = cat:pathTo(world.first("catnip")) or {}
  for step = 1, math.min(LEAD, #path - 1) do
    place = world.step(place, path[step]) or place
  end
  return place
end

-- The closest dog drives the cat on, and the others get in front of it.
hook("dog.chase", function(dog, cat, previous)
  local place = dog ~= cat:nearest("dog") and ambush(cat)
  if place and dog:walkToward(place) then
    dog:because("it runs to cut the cat off at " .. place)
  else
    previous()
  end
end)
