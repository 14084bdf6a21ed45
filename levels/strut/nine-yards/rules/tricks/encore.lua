-- Encore: a second meow.

local tricks = require("trick")

tricks.offer("encore", "a second meow in every yard")

hook("level.prepare", function(previous)
  previous()
  if tricks.knows("encore") then
    world.first("cat").meows = 2
  end
end)
