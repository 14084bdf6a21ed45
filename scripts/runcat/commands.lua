-- What a slot can hold. A command that can do nothing still runs, and the program goes on.

local physics = require("physics")

for _, way in ipairs({ { "left", "←" }, { "right", "→" } }) do
  command(way[1], { icon = way[2], help = "face " .. way[1] .. " and take one step" }, function()
    local cat = world.first("cat")
    cat.facing = way[1]
    if not physics.forward(cat) then
      cat:shout("Bonk!")
    end
  end)
end

command("jump", { icon = "↑", help = "hop up a step, or over a gap" }, function()
  local cat = world.first("cat")
  if physics.isSolid(cat.x, cat.y - 1) then
    cat:shout("Bonk!")
  elseif cat:move("N") and physics.forward(cat) and not physics.isStanding(cat) then
    physics.forward(cat)
  end
end)

command("pick", { icon = "+", help = "pick up what lies here" }, function()
  local cat = world.first("cat")
  local item = world.at(cat, "item")[1]
  if item and not cat:items()[1] then
    cat:hold(item)
  else
    cat:shout("?")
  end
end)

command("drop", { icon = "↓", help = "put down what the cat carries" }, function()
  local cat = world.first("cat")
  local item = cat:items()[1]
  if item then
    item:moveTo(cat)
  else
    cat:shout("?")
  end
end)

condition("wall", { help = "only if a wall is ahead" }, function()
  local cat = world.first("cat")
  return physics.isSolid(physics.ahead(cat), cat.y)
end)

condition("gap", { help = "only if a gap is ahead" }, function()
  local cat = world.first("cat")
  return not physics.isSolid(physics.ahead(cat), cat.y) and not physics.isSolid(physics.ahead(cat), cat.y + 1)
end)

condition("item", { help = "only if something lies here" }, function()
  return world.at(world.first("cat"), "item")[1] ~= nil
end)
