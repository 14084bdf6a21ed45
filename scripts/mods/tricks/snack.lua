-- Snack: a life back.

local tricks = require("library")

tricks.add("snack", { key = "q", help = "eat, and get a life back", cost = 2, reach = 0 }, function(cat)
  cat.lives = cat.lives + 1
  say("You feel a life come back.")
end)
