-- Snack: a life back.

local tricks = require("library")

tricks.add("snack", { key = "q", help = "eat, and get a life back", cost = 3, reach = 0 }, function(cat)
  if cat.lives >= params.lives then
    refuse("You have no life to get back.")
  end
  cat.lives = cat.lives + 1
  say("You feel a life come back.")
end)
