-- Declaring kinds, and listing and spawning entities: the parts that are faster or simpler in Lua.
local native, runtime = ...

local hooks, firsts, lists = runtime.hooks, native.firsts, native.lists
local handlers = hooks.handlers

local Entity, world = native.entity, native.world

local entities = { world = world, kinds = {} }
runtime.entities = entities

-- Copying a list counts as one instruction at any length, so longer lists are charged to the budget.
local SHORT_LIST = 100

local KIND_HOOKS = { { "turn", 1 }, { "idle", 1 }, { "spawn", 1 }, { "visit", 2 }, { "look", 2 } }

---@param name string
---@param spec? table
---@return table methods
function entities.kind(name, spec)
  spec = spec or {}
  native.kind(name, spec)
  local parent, token, color, emoji = spec.is, spec.token, spec.color, spec.emoji
  hooks.parents[name] = parent or false
  for _, hook in ipairs(KIND_HOOKS) do
    hooks.declare(name .. "." .. hook[1], hook[2], parent and parent .. "." .. hook[1])
  end
  -- A kind's own token, color and emoji override whatever its parent's `look` hook sets.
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

-- An unknown kind is an error.
runtime.remembering(firsts, function(kind)
  return native.first(kind) or false
end)

---@param kind string
---@return table?
function world.first(kind)
  return firsts[kind] or nil
end

local EVERY_KIND = {}

---@param kind? string
---@return table[] entities a cached list, which must not be changed
local function listOf(kind)
  local key = kind or EVERY_KIND
  local list = lists[key] or native.all(kind)
  lists[key] = list
  return list
end

entities.listOf = listOf

---@param list any[]
---@return any[]
local function copyOf(list)
  if #list <= SHORT_LIST then
    return { table.unpack(list) } -- allocated at full size, which is far faster than growing
  end
  native.charge(#list)
  return table.move(list, 1, #list, 1, {})
end

entities.copyOf = copyOf

---@param kind? string
---@return table[]
function world.all(kind)
  return copyOf(listOf(kind))
end

---@param verb string such as "look"
---@return table[] entities those whose kind has a handler for that hook
function entities.withHook(verb)
  local kinds = {}
  for _, kind in ipairs(entities.kinds) do
    kinds[kind] = hooks.resolve(kind .. "." .. verb)
  end
  return native.ofKinds(kinds)
end

---@param entity table
function entities.announceSpawn(entity)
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
    entities.announceSpawn(entity)
  end
  return entity
end

local function ignore() end

-- When events are not recorded, skip the call into Rust for a reason or a shout.
Entity.because = native.keepsEvents and native.because or ignore
Entity.shout = native.keepsEvents and native.shout or ignore
