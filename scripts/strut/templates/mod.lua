-- Dogs get tired of the chase. (The menu shows this line.)
-- Game: strut
--
-- Play it:   straycat play --mod "NAME"
-- Check it:  straycat check "NAME"
-- Test it:   straycat test "NAME"
--
-- Leave the game running, change something here, and save. The next turn uses it.
-- In the game, Tab asks a dog why it did what it did, U takes a turn back, and Ctrl-R rewinds.

local STAMINA = 4 -- steps that a dog can run. Try 1, or 20.
local NAP = 2 -- turns that it then sleeps

-- Every dog gets a new field. The two lines with @ tell your editor about it.
---@class Dog
---@field stepsRun integer
extend("dog", { fields = { stepsRun = 0 } })

-- This runs once a turn for each dog that is awake.
hook("dog.turn", function(dog, previous)
  if dog.stepsRun < STAMINA then
    previous() -- the usual turn
  else
    dog:because("it is out of breath")
    dog:shout("pant")
    dog.stepsRun = 0
    dog:sleep(NAP)
  end
end)

-- This runs when an angry dog goes after the cat.
hook("dog.chase", function(dog, cat)
  dog.stepsRun = dog.stepsRun + 1
  dog:moveToward(cat) -- Try walkToward, or fleeFrom.
end)

-- This runs when a dog cannot see the cat.
hook("dog.wander", function(dog, previous)
  dog.stepsRun = 0
  previous() -- a random step. Try dog:walkToward(world.first("catnip")) in its place.
end)

-- More hooks to try: "dog.bark", "dog.bite", "cat.meow", "cat.hiss" and "cat.claw".
-- scripts/api.lua lists all that a mod can use, and `straycat copy strut/dog` gets the dogs' own rules.
