-- It is dark, and the dogs see farther than you do.
-- Game: strut
-- Solver: estimate, key

-- A mod can give one of the game's own params a new default, too.
newParams({ night = { sight = 4 }, dog = { sight = 5 } })

hook("view.visible", function()
  local cat, sight = world.first("cat"), params.night.sight
  local places = { world.first("catnip").location } -- a cat can always smell that
  for y = math.max(1, cat.y - sight), math.min(world.height, cat.y + sight) do
    for x = math.max(1, cat.x - sight), math.min(world.width, cat.x + sight) do
      local place = world.location(x, y)
      if place and cat:distanceTo(place) <= sight and cat:canSee(place) then
        table.insert(places, place)
      end
    end
  end
  return places
end)

hook("dog.bark", function(dog, _, previous)
  previous()
  say("It came from " .. dog.location .. ".")
end)

-- Bark ranges would give away the dogs in the dark.
hook("view.overlay", function() end)
