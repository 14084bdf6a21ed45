-- Stairs that lead where the legend says: `{ kind: passage, leads: down, to: C3 }`. They need no other end.

kind("passage", { is = "stairs", fields = { to = "" } })

for _, way in ipairs({ "up", "down" }) do
  hook("command." .. way, function(previous)
    local hero = world.first("hero") --[[@as Hero]]
    local passage = world.at(hero, "passage")[1]
    if passage and passage.leads == way then
      hero:moveTo(passage.to)
      hero.cameFrom = "nowhere"
    else
      previous()
    end
  end)
end

hook("level.check", function(previous)
  previous()
  local rooms = {}
  for y = 1, world.height do
    for x = 1, world.width do
      rooms[world.location(x, y)] = true
    end
  end
  for _, passage in ipairs(world.all("passage")) do
    if not rooms[passage.to] then
      level.problem(
        "this passage leads to no room",
        "name one on the map in its legend, as in `to: B2`",
        passage
      )
    end
  end
end)

-- With a short cut in the dungeon, distance is no lower bound.
hook("solve.estimate", function(previous)
  return world.first("passage") and 0 or previous()
end)
