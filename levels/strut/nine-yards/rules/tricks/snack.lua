-- Snack: a life back. It can be chosen again.

local tricks = require("trick")

tricks.offer("snack", "one more life, here and now", function()
  memory.lives = memory.lives + 1
  say("You feel a life come back.")
end)
