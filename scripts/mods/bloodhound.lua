-- Dogs follow your scent, around trees and fences.
-- Game: strut
-- Solver: estimate, key

-- The usual chase heads straight for the cat, and gets stuck behind things.
hook("dog.chase", function(dog, cat, previous)
  if dog:walkToward(cat) then
    dog:because("it knows the shortest way to the cat")
  else
    previous()
  end
end)

-- A dog that cannot see the cat still smells it.
hook("dog.wander", function(dog, previous)
  if dog:walkToward(world.first("cat")) then
    dog:because("it has the cat's scent")
    dog:shout("sniff")
  else
    previous()
  end
end)
