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

local LEAPS = { "pounce", "hop", "swap" } -- each saves at most a step

hook("solve.estimate", function(previous)
  if #tricks.known() == 0 then
    return previous()
  end
  local steps = world.first("cat"):distanceTo(world.first("catnip"))
  for _, name in ipairs(LEAPS) do
    steps = steps - (tricks.knows(name) and not store[name] and 1 or 0)
  end
  return math.max(1, steps)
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
