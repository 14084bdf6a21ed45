-- `next`, `pairs` and raw access. The order of keys is deterministic: it depends only on the keys.
--
-- To find the key after a given one, `next` must look at every key. So for a large table it caches the sorted
-- keys, and drops that cache whenever it could be out of date.
local native, runtime = ...

local library, requireTable = runtime.library, runtime.requireTable
local getmetatable, rawequal, rawget, type = getmetatable, rawequal, rawget, type

-- A table with no more keys than this gets no cache.
local FEW = 8

---The cached order of one table's keys.
---@class Order
---@field isKeyOrder? true tells Rust that this metatable is the engine's, so the table can be saved
---@field keys? any[] the sorted keys, built on first use; some may have been removed since
---@field places? table<any, integer> the index of each key in `keys`
---@field first? any a lower bound: no key of the table sorts before this one
---@field size? integer how many keys the table had when the order was made
---@field additionsLeft? integer how many more keys may be added before the order is dropped
---@field last? any the key that `next` returned last

---@param subject table
---@param key any
---@return any
local function valueAt(subject, key)
  if getmetatable(subject) == false then -- an entity, `params` or a saved table
    return subject[key]
  end
  return rawget(subject, key)
end

---The `__newindex` of a cached key order. The order is installed as the metatable of a table that has none,
---so that this function sees insertions.
---@param subject table
---@param key any
---@param value any
local function addKey(subject, key, value)
  rawset(subject, key, value)
  local order = getmetatable(subject)
  if value == nil then
    return
  elseif
    order.additionsLeft == 0
    or type(key) == "table" and getmetatable(key) ~= false
    or type(key) == "function"
  then
    setmetatable(subject, nil)
    return
  elseif order.places and not order.places[key] then
    order.keys, order.places = nil, nil
  end
  order.first, order.additionsLeft = native.earlierKey(order.first, key), order.additionsLeft - 1
end

---@param metatable any
---@return boolean
local function isOrder(metatable)
  return type(metatable) == "table" and rawget(metatable, "__newindex") == addKey
end

---@param subject table
---@param order Order
---@param key any
---@return any
local function following(subject, order, key)
  if not order.keys then
    order.keys, order.places = native.sortedKeys(subject), {}
    for place, sorted in ipairs(order.keys) do
      order.places[sorted] = place
    end
  end
  local keys, place = order.keys, order.places[key]
  if not place then
    return (native.keyAfter(subject, key))
  end
  ---@cast keys -?
  repeat
    place = place + 1
  until keys[place] == nil or valueAt(subject, keys[place]) ~= nil
  return keys[place]
end

---@param subject table
---@param order Order
---@param key any
---@return any
local function nextInOrder(subject, order, key)
  order.additionsLeft = order.size
  if key ~= nil then
    return following(subject, order, key)
  elseif rawget(subject, order.first) == nil then
    order.first = following(subject, order, order.first)
    if order.first == nil then
      setmetatable(subject, nil)
    end
  end
  return order.first
end

---@param subject table
---@param key any
---@return any
local function nextKey(subject, key)
  local metatable = getmetatable(subject)
  if isOrder(metatable) then
    return nextInOrder(subject, metatable, key)
  end
  -- A table with a metatable of its own can gain keys unnoticed. Lua forbids that during a traversal, so the
  -- order of such a table is cached for one traversal only.
  local walk = runtime.walks and runtime.walks[subject]
  if walk and key ~= nil and rawequal(key, walk.last) then
    walk.last = following(subject, walk, key)
    return walk.last
  end
  local found, size = native.keyAfter(subject, key)
  if size > FEW and metatable == nil then
    local first = key == nil and found or native.keyAfter(subject)
    setmetatable(
      subject,
      { __newindex = addKey, isKeyOrder = true, first = first, size = size, additionsLeft = size }
    )
  elseif size > FEW then
    runtime.walks = runtime.walks or setmetatable({}, { ["(mode)"] = "k" }) -- weak: see lua_changes.h
    runtime.walks[subject] = { last = found }
  end
  return found
end

---@param subject table
---@param key any
---@return any key
---@return any? value
local function next(subject, key)
  requireTable(subject, "next")
  key = nextKey(subject, key)
  if key == nil then
    return nil
  end
  return key, valueAt(subject, key)
end

library.next = next

---@param subject table
---@return function, table, any
function library.pairs(subject)
  requireTable(subject, "pairs")
  local metatable = getmetatable(subject)
  if type(metatable) == "table" and rawget(metatable, "__pairs") then
    local step, state, start = metatable.__pairs(subject)
    return step, state, start
  end
  local keys, index = native.sortedKeys(subject), 0
  local function step(asked, key)
    if asked and (asked ~= subject or key ~= keys[index]) then -- it is being used as `next`, outside a `for`
      return next(asked, key)
    end
    while index < #keys do
      index = index + 1
      local value = valueAt(subject, keys[index])
      if value ~= nil then
        return keys[index], value
      end
    end
    return nil
  end
  return step, subject, nil
end

---@return any
function library.getmetatable(...)
  local metatable = getmetatable(...)
  if isOrder(metatable) then
    return nil
  end
  return metatable
end

---@param subject table
---@return any
function library.rawget(subject, ...)
  local value = rawget(subject, ...)
  if value == nil and getmetatable(subject) == false then
    local params = native.paramsIn(subject)
    if params then
      return rawget(params, ...)
    elseif native.isSaved(subject) then
      return subject[...]
    end
  end
  return value
end

---@param subject table|string
---@return integer
function library.rawlen(subject)
  if type(subject) == "table" and (native.isSaved(subject) or native.paramsIn(subject)) then
    return #subject
  end
  return rawlen(subject)
end

---@param subject table
---@return table
function library.rawset(subject, ...)
  local metatable, key, value = getmetatable(subject), ...
  if select("#", ...) == 2 and (isOrder(metatable) or metatable == false and native.isSaved(subject)) then
    subject[key] = value
    return subject
  elseif metatable == false then
    native.mistake("`rawset` would hide this value from the game", "assign it in the ordinary way")
  end
  return rawset(subject, ...)
end
