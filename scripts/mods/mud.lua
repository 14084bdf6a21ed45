-- Mud slows dogs, so they go round it. You can cross.
-- Game: strut
-- Solver: estimate, key

-- To a path, a cell of mud counts for three steps.
kind("mud", { token = "_", color = "brown", background = "brown", cost = 3, scenery = true })

hook("level.start", function(previous)
  previous()
  if not level.isDrawn then
    level.scatter("mud", math.floor(world.width * world.height / 8))
  end
end)

hook("dog.chase", function(dog, cat, previous)
  if not dog:walkToward(cat) then
    previous()
  end
end)

hook("mud.visit", function(_, visitor)
  if visitor:is("dog") then
    visitor:shout("squelch")
    visitor.skip = math.max(visitor.skip, 2)
  end
end)
