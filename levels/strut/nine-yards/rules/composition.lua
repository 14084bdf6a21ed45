-- What makes a yard look meant, and not scattered. A yard whose `prove` sets the param `composed` must keep to this,
-- and so `straycat generate` looks only at yards that do.

newParams({ composed = 0 }) -- the fewest steps from the cat to the catnip; with 0, nothing is asked

local SLACK = 3 -- the steps by which that walk may be longer
local HEAD_START = 3 -- steps between the cat and any dog
local DOG_ASIDE, FISH_ASIDE = 8, 8 -- the most steps that going by way of one adds to the walk
local LEAST_VIEW = 6 -- cells, so that no dog stares at a wall

---@param thing AnyEntity
---@param walk integer
---@return number steps that a walk by way of it adds
local function aside(thing, walk)
  local cat = world.first("cat")
  local there, onward = cat:walkingDistanceTo(thing), cat:walkingDistanceTo(thing, world.first("catnip"))
  return there and onward and there + onward - walk or math.huge
end

---@param fish AnyEntity
---@return boolean whether a dog looks at it, or passes near it
local function isWatched(fish)
  for _, dog in ipairs(world.all("mutt")) do
    for _, stop in ipairs(dog.round) do
      if fish:distanceTo(stop) <= 2 then
        return true
      end
    end
    for _, place in ipairs(call("mutt.sight", dog)) do
      if place == fish.location then
        return true
      end
    end
  end
  return false
end

---@param holds any
---@param message string
---@param place? Place
local function demand(holds, message, place)
  if not holds then
    level.problem(message, "move it, or take `composed` out of `prove`", place)
  end
end

hook("level.check", function(previous)
  previous()
  local cat, catnip = world.first("cat"), world.first("catnip")
  if not (params.composed > 0 and cat and catnip) then
    return
  end
  local walk = cat:stepsToCatnip() or 0
  demand(
    cat.x == 1 or cat.y == 1 or cat.x == world.width or cat.y == world.height,
    "the cat is not at an edge",
    cat
  )
  demand(
    walk >= params.composed and walk <= params.composed + SLACK and cat:distanceTo(catnip) >= 5,
    "the walk is too short or too long",
    catnip
  )
  for _, family in ipairs({ "mutt", "kennel" }) do
    for _, dog in ipairs(world.all(family)) do
      local name = "the " .. dog.kind .. " at " .. dog.location
      demand(dog:distanceTo(cat) >= HEAD_START, name .. " is too near the cat", dog)
      demand(family == "kennel" or not dog:sees(cat), name .. " sees the cat at once", dog)
      demand(aside(dog, walk) <= DOG_ASIDE, name .. " is too far from the way to matter", dog)
      demand(#dog:visibleCells(4, dog.facing) >= LEAST_VIEW, name .. " stares at a wall", dog)
    end
  end
  for _, fish in ipairs(world.all("fish")) do
    local steps = aside(fish, walk)
    demand(
      steps >= 2 and steps <= FISH_ASIDE,
      "the fish at " .. fish.location .. " is on the way, or too far off it",
      fish
    )
    demand(isWatched(fish), "no dog watches the fish at " .. fish.location, fish)
  end
end)
