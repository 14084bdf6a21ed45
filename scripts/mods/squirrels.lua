-- Squirrels distract the dogs. Catch one for points.
-- Game: strut
-- Solver: estimate

newParams({ squirrels = { count = 3, lure = 4, points = 50 } })

kind("squirrel", { token = "q", color = "brown", emoji = "🌰", moves = true, layer = 0 })

hook("level.start", function(previous)
  previous()
  level.scatter("squirrel", params.squirrels.count)
end)

hook("squirrel.turn", function(squirrel)
  local dog = squirrel:nearest("dog")
  if dog and squirrel:distanceTo(dog) <= params.squirrels.lure then
    squirrel:because("dog " .. dog.number .. " is too close")
    squirrel:fleeFrom(dog)
  else
    squirrel:because("it is busy with a nut")
  end
end)

-- Squirrels block nobody, so anyone can step into their cell.
hook("squirrel.visit", function(squirrel, visitor)
  if visitor:is("cat") then
    say("You catch a squirrel! +" .. params.squirrels.points)
    award(params.squirrels.points)
    squirrel:remove()
  elseif visitor:is("dog") then
    say("A cornered squirrel leaves the yard.")
    squirrel:remove()
  end
end)

hook("dog.turn", function(dog, previous)
  local squirrel = dog:nearest("squirrel")
  local isLured = squirrel and dog:distanceTo(squirrel) <= params.squirrels.lure and dog:canSee(squirrel)
  if squirrel and isLured and dog:walkToward(squirrel) then
    dog:because("it has seen a squirrel")
    dog.demeanor, dog.action = "happy", "walking"
    dog:shout("squirrel!")
  else
    previous()
  end
end)
