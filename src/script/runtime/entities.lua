-- Kinds, and the parts of `world` and of an entity's methods that are quicker or simpler in Lua.
local native, runtime = ...

local hooks, turn = runtime.hooks, runtime.turn
local caches, roster, handlers = native.caches, native.roster, hooks.handlers
local nativeMove = native.move

local Entity, world = native.entity, native.world

local entities = { world = world, kinds = {} }
runtime.entities = entities

-- Copying a list is one instruction, so a longer one than this must be paid for.
local SHORT_LIST = 100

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

-- No kind can have these names, so the lists can share the roster with `world.first`.
local LISTS, EVERY_KIND = "#lists", "#every"

---@param kind? string
---@return table[] entities the roster's own list, which must not be changed
local function listOf(kind)
  local lists = roster[LISTS] or {}
  roster[LISTS] = lists
  local key = kind or EVERY_KIND
  lists[key] = lists[key] or native.all(kind)
  return lists[key]
end

---@param kind? string
---@return table[]
function world.all(kind)
  local list = listOf(kind)
  if #list > SHORT_LIST then
    native.charge(#list)
  end
  return table.move(list, 1, #list, 1, {})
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

-- As `api/entity.rs` numbers them. A third arrival, 0, is a step that no hook need hear of. The methods
-- below test for that one by its number, since a named local would cost every step a lookup.
local WAYS = { N = 0, E = 1, S = 2, W = 3 }
local NOTICED, BLOCKED = 1, 2

---Raises the hooks of entering a cell.
---@param entity table
---@param arrival integer
---@return boolean hasMoved
local function arrive(entity, arrival)
  if arrival ~= NOTICED then
    return arrival ~= BLOCKED
  end
  raise("cell.enter", entity)
  for _, other in ipairs(world.at(entity)) do
    if other ~= entity then
      raise(other.kind .. ".visit", other, entity)
    end
  end
  return true
end

---@param direction string
---@return boolean
function Entity:move(direction)
  local cache = self["#cache"] or native.notAnEntity(self)
  -- The id and the direction cross as one number, which is quicker than two.
  local arrival, x, y = nativeMove(cache.id * 4 + (WAYS[direction] or native.direction(direction)))
  cache.x = x
  cache.y = y
  return arrival == 0 or arrive(self, arrival)
end

---@param location string|table
---@return boolean
function Entity:moveTo(location)
  local from = self.location
  local arrival = native.moveTo(self, location)
  if self.location == from then
    return arrival ~= BLOCKED
  end
  return arrive(self, arrival)
end

for _, method in ipairs({ "moveToward", "walkToward", "fleeFrom" }) do
  local step = native[method]
  Entity[method] = function(self, target)
    local cache = self["#cache"] or native.notAnEntity(self)
    local arrival, x, y = step(cache.id, target)
    cache.x = x
    cache.y = y
    return arrival == 0 or arrive(self, arrival)
  end
end

local nativeDistance, nativeIsNear = Entity.distanceTo, Entity.isNear

---@param other string|table
---@return integer
function Entity:distanceTo(other)
  local here, there = self["#cache"], caches[other]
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
  local here, there = self["#cache"], caches[other]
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
  for _, other in ipairs(listOf(kind)) do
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
  world.first, world.all = native.anchored(world.first), native.anchored(world.all)
  for _, method in ipairs({ "move", "moveTo", "moveToward", "walkToward", "fleeFrom", "distanceTo", "isNear" }) do
    Entity[method] = native.anchored(Entity[method])
  end
end
