-- How rooms and floors are numbered.

newParams({ floorsFromBottom = false })

local floors = {}

---@param hero Entity
---@return string place as in "2 of 5, floor 1"
function floors.place(hero)
  local floor = params.floorsFromBottom and world.height + 1 - hero.y or hero.y
  return hero.x .. " of " .. world.width .. ", floor " .. floor
end

return floors
