-- Dogs watch one way. Sneak behind them, or hide in the weeds.
-- Game: strut
-- Solver: estimate, key
kind("weeds", { token = ";", color = "green", emoji = "🌱", opaque = true, scenery = true })
local function cone(dog) -- it turns to the right every turn
  return dog.skip > 0 and {} or dog:visibleCells(4, ({ "N", "E", "S", "W" })[world.turn % 4 + 1])
end
hook("level.start", function(previous)
  previous()
  level.scatter("weeds", level.isDrawn and 0 or 30)
end)
hook("dog.turn", function(dog, previous)
  local cat, isAlert = world.first("cat"), dog.demeanor == "angry"
  for _, place in ipairs(cone(dog)) do
    isAlert = isAlert or (place == cat.location and #world.at(cat, "weeds") == 0)
  end
  dog.action = "walking"
  return isAlert and previous()
end)
hook("view.overlay", function()
  for _, dog in ipairs(world.all("dog")) do
    for _, place in ipairs(cone(dog)) do
      paint(place, { background = "yellow", note = "a dog watches here" })
    end
  end
end)
