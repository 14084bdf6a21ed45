-- The rules of Nine Yards. Its dogs, tricks and fish are the mods `breeds`, `tricks` and `props`.

-- Meow, hiss and claw are limited by once.lua, and not by rests. A step or a strut earns nothing here, and a
-- fish is worth more than the par that fetching it may cost.
newParams({
  meow = { rest = 0 },
  hiss = { rest = 0 },
  claw = { rest = 0 },
  points = { step = 0, struttingStep = 0, catnip = 50, fish = 250, struttingFinish = 1 },
})

require("once")
require("bites")
require("purse")
require("hound")
require("noise")
require("knacks")
require("dares")
require("journey")
require("gates")
require("composition")
require("looks")
require("pictures")

-- For the solver. Noise, bites and a dare count only towards the next yard, and fish only if they buy a trick.
local position = require("strut.position")
local IGNORED = position.IGNORED .. " wasSeen bites hasMeowed"
local WITHOUT_FISH = IGNORED .. " fish purse"

hook("solve.key", function(_)
  return position.key((world.first("cat").hasTricks or params.goals.fish > 0) and IGNORED or WITHOUT_FISH)
end)
