-- The rules of Nine Yards. Its dogs are in scripts/mods/breeds.

local tricks = require("trick")

require("once")
require("cover")
require("journey")
require("looks")
require("pictures")

-- To add a trick, copy one of these files and name it here.
require("tricks.pounce")
require("tricks.hop")
require("tricks.climb")
require("tricks.dig")
require("tricks.toss")
require("tricks.box")
require("tricks.swap")
require("tricks.stare")
require("tricks.encore")
require("tricks.snack")

local LEAPS = { "pounce", "hop", "swap" } -- each saves at most a step as the crow flies
local SHORT_CUTS = { "hop", "swap", "dig", "climb" } -- each can lead through what a walk goes round

---@param names string[]
---@return integer
local function countReady(names)
  local count = 0
  for _, name in ipairs(names) do
    count = count + (tricks.knows(name) and not store[name] and 1 or 0)
  end
  return count
end

hook("solve.estimate", function(previous)
  if #tricks.known() == 0 then
    return previous()
  end
  local steps, reason
  if countReady(SHORT_CUTS) > 0 then
    steps = world.first("cat"):distanceTo(world.first("catnip"))
  else
    steps, reason = previous()
  end
  return steps and math.max(1, steps - countReady(LEAPS)), reason
end)

-- Fish and the tally have no say in who wins.
hook("solve.key", function(previous)
  local cat = world.first("cat")
  local key = previous() .. " " .. cat.meows .. cat.hisses .. cat.claws .. #world.all("treat")
  for _, name in ipairs(tricks.known()) do
    key = key .. " " .. (store[name] or "")
  end
  return key
end)
