-- Walks the shortest way and looks at no dog. Only when a dog is in the way does it use a trick, a meow, a hiss or
-- a claw. It chooses between gates at random.

local steps = require("steps")

-- The kind `cover` is there only if the level has the mod `tricks`.
---@diagnostic disable-next-line: different-requires
local tricks = pcall(extend, "cover") and require("mods.tricks") or {}

---@param cat Cat
---@param places Place[]
---@return Location? the one nearest the catnip
local function best(cat, places)
  local catnip, nearest, least = world.first("catnip"), nil, math.huge
  for _, place in ipairs(places) do
    local left = cat:walkingDistanceTo(catnip, place) or math.maxinteger
    if left < least then
      nearest, least = world.location(world.position(place)), left
    end
  end
  return nearest
end

---@param cat Cat
---@return string? move
local function tool(cat)
  for _, name in ipairs(tricks.known and tricks.known() or {}) do
    local targets = tricks.byName[name].targets
    if not call("trick.obstacle", name) then
      local place = targets and best(cat, targets(cat))
      if place or not targets then
        return place and name .. ":" .. place or name
      end
    end
  end
  local ready = {}
  for _, name in ipairs(call("cat.ready", cat)) do
    ready[name:match("%a+")] = true
  end
  local canClaw = ready.claw and cat.attitude == "panic" and #cat:neighbors("dog") > 0
  return canClaw and "claw" or ready.hiss and "hiss" or ready.meow and "meow" or nil
end

hook("bot.choose", function()
  local cat = world.first("cat")
  local left, step = cat:stepsToCatnip() or 0, steps.open(cat)[1]
  if left == 0 then
    return tostring(math.random(2))
  end
  return step and step.left < left and step.command or tool(cat) or "wait"
end)
