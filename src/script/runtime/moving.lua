-- Moving an entity. Rust makes the step; this file updates the cached position, and raises the `cell.enter`
-- and `visit` hooks.
local native, runtime = ...

local hooks, turn = runtime.hooks, runtime.turn
local Entity = native.entity

---Queues a hook that is dropped if one of its entities is removed first.
---@param name string
---@param first table
---@param second? table
local function raise(name, first, second)
  local handler, owner = hooks.resolve(name)
  if handler then
    turn.enqueue(owner, function()
      if first.exists and (not second or second.exists) then
        handler(first, second)
      end
    end)
  end
end

---@param entity table
local function announce(entity)
  raise("cell.enter", entity)
  for _, other in ipairs(native.company(entity)) do
    raise(other.kind .. ".visit", other, entity)
  end
end

-- Matches `api/moving.rs`. A move's status is nil (no hooks to raise), 1 (raise hooks) or 2 (blocked).
local NOTICED = 1

---@param entity table
---@param status integer
---@return boolean hasMoved
local function afterMove(entity, status)
  if status == NOTICED then
    announce(entity)
  end
  return status == NOTICED
end

-- Every argument adds to the cost of a call into Rust, so each direction has its own function.
---@type table<string, fun(id: integer): integer, integer, integer?>
local steps = runtime.remembering({}, native.stepFor)

---@param direction string
---@return boolean
function Entity:move(direction)
  local cache = self["#cache"] or native.notAnEntity(self)
  local x, y, status = steps[direction](cache["#id"])
  cache.x = x
  cache.y = y
  if cache["#hasLocation"] then -- testing this is far quicker than clearing a key that is not there
    cache.location = nil
  end
  if status then
    return afterMove(self, status)
  end
  return true
end

for _, method in ipairs({ "moveToward", "walkToward", "fleeFrom" }) do
  local step = native[method]
  Entity[method] = function(self, target)
    local cache = self["#cache"] or native.notAnEntity(self)
    local x, y, status = step(cache["#id"], target)
    cache.x = x
    cache.y = y
    if cache["#hasLocation"] then
      cache.location = nil
    end
    return not status or afterMove(self, status)
  end
end

---@param location string|table
---@return boolean
function Entity:moveTo(location)
  local status = native.moveTo(self, location)
  return not status or afterMove(self, status)
end

if native.keepsEvents then
  for _, method in ipairs({ "move", "moveTo", "moveToward", "walkToward", "fleeFrom" }) do
    Entity[method] = native.anchored(Entity[method])
  end
end
