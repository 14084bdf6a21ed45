-- Encore: one more meow.

local tricks = require("library")

tricks.add("encore", { key = "y", help = "meow again: every dog naps", cost = 3, reach = 0 }, function(cat)
  cat:shout("meow~")
  emit("cat.meow", cat)
end)
