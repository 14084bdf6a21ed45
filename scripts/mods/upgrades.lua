-- After each yard, choose one more life or a longer meow.
-- Game: strut
-- Solver: estimate, key

local UPGRADES = { { "life", "one more life" }, { "lullaby", "your meow lasts two turns longer" } }

hook("level.finish", function(previous)
  previous()
  ask("The catnip does you good. What will you take?", UPGRADES, "upgrade.take")
end)

-- What is in `memory` goes on to the next yard.
newHook("upgrade.take", function(word)
  if word == "life" then
    memory.lives = memory.lives + 1
  else
    memory.lullaby = (memory.lullaby or 0) + 2
  end
end)

hook("cat.meow", function(_, previous)
  previous()
  for _, dog in ipairs(world.all("dog")) do
    dog:sleep(dog.skip + (memory.lullaby or 0))
  end
end)
