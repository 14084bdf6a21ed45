-- Kinds, and the parts of `world` and of an entity's methods that are quicker or simpler in Lua.
local native, runtime = ...

local hooks, turn = runtime.hooks, runtime.turn
local caches, roster, handlers = native.caches, native.roster, hooks.handlers
local nativeMove = native.move

local Entity, world = native.entity, native.world
native.methods[true] = Entity

local entities = { world = world, kinds = {} }
runtime.entities = entities

local KIND_HOOKS = { { "turn", 1 }, { "idle", 1 }, { "spawn", 1 }, { "visit", 2 }, { "look", 2 } }

---@param name string
---@param spec? table
---@return table methods
function entities.kind(name, spec)
  spec = spec or {}
  native.kind(name, spec)
  local parent, token, color, emoji = spec.is, spec.token, spec.color, spec.emoji
  for _, hook in ipairs(KIND_HOOKS) do
    hooks.declare(name .. "." .. hook[1], hook[2], parent and parent .. "." .. hook[1])
  end
  -- What a kind says of its own looks wins over its parent's `look` hook.
  if parent and hooks.resolve(parent .. ".look") then
    local inherited = hooks.inherited(name .. ".look")
    handlers[name .. ".look"] = function(entity, look)
      inherited(entity, look)
      look.token, look.color, look.emoji = token or look.token, color or look.color, emoji or look.emoji
    end
  end
  table.insert(entities.kinds, name)
  native.methods[name] = {}
  return native.methods[name]
end

---@param name string
---@param spec? table
---@return table methods
function entities.extend(name, spec)
  native.extend(name, spec or {})
  return native.methods[name]
end

---@param kind string
---@return table?
function world.first(kind)
  local first = roster[kind]
  if first == nil then
    first = native.first(kind)
    roster[kind] = first
  end
  return first
end

---@param entity table
function entities.welcome(entity)
  hooks.call(entity.kind .. ".spawn", entity)
end

---@param kind string
---@param location string|table
---@param fields? table
---@return table?
function world.spawn(kind, location, fields)
  local entity = native.spawn(kind, location)
  if entity then
    for name, value in runtime.library.pairs(fields or {}) do
      entity[name] = value
    end
    entities.welcome(entity)
  end
  return entity
end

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
---@param hasCompany boolean
local function announce(entity, hasCompany)
  raise("cell.enter", entity)
  if hasCompany then
    for _, other in ipairs(world.at(entity)) do
      if other ~= entity then
        raise(other.kind .. ".visit", other, entity)
      end
    end
  end
end

local WAYS = { N = 1, E = 2, S = 3, W = 4 }
local AXES, STEPS = { "y", "x", "y", "x" }, { -1, 1, 1, -1 }

---`native.move` answers 0 if the way is blocked, 1 for a cell of its own and 2 for a shared one.
---@param self table
---@param direction string
---@return boolean
local function move(self, direction)
  local cache = caches[self] or native.cacheOf(self)
  local way = WAYS[direction] or native.direction(direction)
  local axis = AXES[way]
  local before = cache[axis]
  local arrival = nativeMove(cache.id, way)
  if arrival == 0 then
    return false
  end
  cache[axis] = before + STEPS[way]
  if arrival == 2 or handlers["cell.enter"] then
    announce(self, arrival == 2)
  end
  return true
end
Entity.move = move

---@param location string|table
---@return boolean
function Entity:moveTo(location)
  local from = self.location
  local arrival = native.moveTo(self, location)
  if self.location ~= from then
    announce(self, arrival == 2)
  end
  return arrival > 0
end

for method, choice in pairs({
  moveToward = "stepClosest",
  walkToward = "stepAlongPath",
  fleeFrom = "stepAway",
}) do
  local choose = native[choice]
  Entity[method] = function(self, target)
    local direction = choose(self, target)
    return direction ~= nil and move(self, direction)
  end
end

local nativeDistance, nativeIsNear = Entity.distanceTo, Entity.isNear

---@param other string|table
---@return integer
function Entity:distanceTo(other)
  local here, there = caches[self], caches[other]
  local x, otherX = here and here.x, there and there.x
  if not (x and otherX) then
    return nativeDistance(self, other)
  end
  local across, down = x - otherX, here.y - there.y
  return (across < 0 and -across or across) + (down < 0 and -down or down)
end

---@param other string|table
---@return boolean
function Entity:isNear(other)
  local here, there = caches[self], caches[other]
  local x, otherX = here and here.x, there and there.x
  if not (x and otherX) then
    return nativeIsNear(self, other)
  end
  local across, down = x - otherX, here.y - there.y
  local squared = across * across + down * down
  return squared == 1 or squared == 2
end

---@param kind string
---@param accepts? fun(entity: table): boolean
---@return table?
function Entity:nearest(kind, accepts)
  local nearest, least = nil, math.huge
  for _, other in ipairs(world.all(kind)) do
    if other ~= self and other.x and self:distanceTo(other) < least and (not accepts or accepts(other)) then
      nearest, least = other, self:distanceTo(other)
    end
  end
  return nearest
end

local function ignore() end

-- With nobody watching, a reason or a shout is not worth a crossing.
Entity.because = native.keepsEvents and native.because or ignore
Entity.shout = native.keepsEvents and native.shout or ignore

if native.keepsEvents then
  world.first = native.anchored(world.first)
  for _, method in ipairs({ "move", "moveTo", "moveToward", "walkToward", "fleeFrom", "distanceTo", "isNear" }) do
    Entity[method] = native.anchored(Entity[method])
  end
end
