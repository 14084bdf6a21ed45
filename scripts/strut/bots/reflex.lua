-- Heads for the catnip, keeps clear of dogs that are awake, and lashes out at any that come near.

local rules = require("lib.rules")
local steps = require("steps")

---@param place string|Entity
---@return boolean
local function isWatched(place)
  for _, dog in ipairs(world.all("dog")) do
    if dog.skip == 0 and dog:isNear(place) then
      return true
    end
  end
  return false
end

---@param step? Step
---@return boolean
local function isSafe(step)
  return step ~= nil and (step.left == 0 or not isWatched(step.location))
end

hook("bot.choose", function()
  local cat = world.first("cat")
  local open = steps.open(cat)
  if isSafe(open[1]) then
    return open[1].command
  elseif not isWatched(cat) then
    return "wait"
  end
  for _, response in ipairs({ "claw", "hiss", "meow" }) do
    if
      rules.isOffered(response)
      and cat:restOf(response) == 0
      and (response ~= "claw" or cat.attitude == "panic")
    then
      return response
    end
  end
  for _, step in ipairs(open) do
    if isSafe(step) then
      return step.command
    end
  end
  return "wait"
end)
