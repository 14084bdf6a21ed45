-- Distances between entities, computed from their cached positions. Other arguments fall back to Rust.
local native, runtime = ...

local Entity, caches, listOf = native.entity, native.caches, runtime.entities.listOf
local nativeDistance, nativeIsNear = Entity.distanceTo, Entity.isNear

-- `distanceTo` and `isNear` repeat their first lines on purpose: a helper would add a function call to each
-- use, and scripts call them for every actor.

---@param other string|table
---@return integer
function Entity:distanceTo(other)
  local here, there = self["#cache"], caches[other]
  if here and there then
    local x, otherX = here.x, there.x
    if x and otherX then
      local across, down = x - otherX, here.y - there.y
      if across < 0 then
        across = -across
      end
      if down < 0 then
        return across - down
      end
      return across + down
    end
  end
  return nativeDistance(self, other)
end

-- The version above counts straight steps only.
if native.hasDiagonals then
  Entity.distanceTo = nativeDistance
end

---@param other string|table
---@return boolean
function Entity:isNear(other)
  local here, there = self["#cache"], caches[other]
  if here and there then
    local x, otherX = here.x, there.x
    if x and otherX then
      local across, down = x - otherX, here.y - there.y
      local squared = across * across + down * down
      return squared == 1 or squared == 2
    end
  end
  return nativeIsNear(self, other)
end

---@param kind string
---@param accepts? fun(entity: table): boolean
---@return table?
function Entity:nearest(kind, accepts)
  local nearest, least = nil, math.huge
  for _, other in ipairs(listOf(kind)) do
    if other ~= self and other.x and self:distanceTo(other) < least and (not accepts or accepts(other)) then
      nearest, least = other, self:distanceTo(other)
    end
  end
  return nearest
end
