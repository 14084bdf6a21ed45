-- The rules of Nine Yards. Its dogs, tricks and fish are the mods `breeds`, `tricks` and `props`.

-- Meow, hiss and claw are limited by once.lua, and not by rests. A step earns nothing here.
newParams({
  meow = { rest = 0 },
  hiss = { rest = 0 },
  claw = { rest = 0 },
  points = { step = 0, struttingStep = 0, catnip = 50 },
})

require("once")
require("bites")
require("purse")
require("noise")
require("hound")
require("gates")
require("journey")
require("composition")
require("looks")
require("pictures")

-- For the solver. Noise and bites count only towards the next yard, and fish only for a cat that has a use for them.
local position = require("strut.position")
local IGNORED = position.IGNORED .. " wasSeen bites"
local WITHOUT_FISH = IGNORED .. " fish purse"

hook("solve.key", function(_)
  return position.key((world.first("cat").hasTricks or params.goals.fish > 0) and IGNORED or WITHOUT_FISH)
end)
