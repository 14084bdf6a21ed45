-- Snack: a life back. It can be chosen again.

local tricks = require("trick")

tricks.offer("snack", "no trick, but one more life", function()
  memory.lives = memory.lives + 1
  say("You feel a life come back.")
end)
