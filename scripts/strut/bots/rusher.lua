-- Heads for the catnip, and pays the dogs no mind.

local steps = require("steps")

hook("bot.choose", function()
  local best = steps.open(world.first("cat"))[1]
  return best and best.command or "wait"
end)
