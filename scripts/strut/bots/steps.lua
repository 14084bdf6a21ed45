-- What the bots of this game have in common.

local steps = {}

local WAYS = { { "N", "north" }, { "E", "east" }, { "S", "south" }, { "W", "west" } }

---@class Step
---@field command string
---@field location string
---@field left integer the walking distance to the catnip from there

---@param cat Cat
---@return Step[] steps each one that is open, the one nearest the catnip first
function steps.open(cat)
  local catnip, open = world.first("catnip"), {}
  for _, way in ipairs(WAYS) do
    if cat:canMove(way[1]) then
      local location = world.step(cat, way[1])
      local left = cat:walkingDistanceTo(catnip, location) or math.maxinteger
      open[#open + 1] = { command = way[2], location = location, left = left }
    end
  end
  table.sort(open, function(a, b)
    return a.left < b.left
  end)
  return open
end

return steps
