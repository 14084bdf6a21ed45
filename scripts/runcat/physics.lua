-- What is solid, and how the cat falls.

local physics = {}

---@return boolean
function physics.areGatesOpen()
  for _, plate in ipairs(world.all("plate")) do
    if world.at(plate, "item")[1] then
      return true
    end
  end
  return false
end

---The sides and the top of the board are solid, and the bottom is open.
---@param x integer
---@param y integer
---@return boolean
function physics.isSolid(x, y)
  local location = world.location(x, y)
  if not location then
    return y <= world.height
  end
  for _, thing in ipairs(world.at(location)) do
    if thing:is("ground") or thing:is("gate") and not physics.areGatesOpen() then
      return true
    end
  end
  return false
end

---@param cat Cat
---@return integer x of the column that the cat faces
function physics.ahead(cat)
  return cat.x + (cat.facing == "right" and 1 or -1)
end

---@param cat Cat
---@return boolean moved
function physics.forward(cat)
  return not physics.isSolid(physics.ahead(cat), cat.y) and cat:move(cat.facing == "right" and "E" or "W")
end

---@param cat Cat
---@return boolean
function physics.isStanding(cat)
  return physics.isSolid(cat.x, cat.y + 1)
end

---@param cat Cat
---@return boolean landed false if the cat has dropped off the board
function physics.fall(cat)
  while not physics.isStanding(cat) do
    if not cat:move("S") then
      return false
    end
  end
  return true
end

return physics
