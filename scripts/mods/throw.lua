-- Y throws a ball, once a yard. Every dog races for it.
-- Game: strut
-- Solver: estimate

kind("ball", { token = "'", color = "yellow", emoji = "🎾" })

local function landings()
  return store.ballThrown and {} or world.first("cat"):visibleCells(4)
end

command("throw", { key = "y", help = "throw your ball, once a yard", targets = landings }, function(place)
  if not world.spawn("ball", place) then
    refuse("There is no room for the ball there.")
  end
  store.ballThrown = true
end)

hook("dog.turn", function(dog, previous)
  local ball = world.first("ball")
  if not (ball and dog:walkToward(ball)) then
    previous()
  elseif dog.location == ball.location then
    ball:remove()
    dog:sleep(4) -- it lies down to chew
  end
end)
