-- An entity's handle holds only its cache, under "#cache", and reads through it. Only the first read of a
-- field calls Rust, and a write usually skips Rust if the field already has that value.
local native, runtime = ...

local read, write, choose = native.read, native.write, native.choose

native.cacheBehaviour.__metatable = false

-- Locations by column and row, so that an entity that has moved finds its new one without a call into Rust.
---@type table<integer, string>
local locations = {}

-- For each kind, the indexes of its fields and choices. Rust takes numbers several times faster than strings.
---@type table<string, table<string, { index: integer, choices: table<string, integer> }>>
local fieldsOf = {}

-- Methods by name and then by kind. A lookup in Rust is slow, and entities' caches are often cleared.
---@type table<string, table<string, function>>
local methods = {}

---@param cache table
---@param key any
---@return any
function native.cacheBehaviour.__index(cache, key)
  if key == "location" then
    local index = cache.x and cache.x * 1000 + cache.y
    if index and not locations[index] then
      locations[index] = read(cache["#id"], key)
    end
    cache[key], cache["#hasLocation"] = locations[index], true
    return locations[index]
  elseif key == "#hasLocation" then
    cache[key] = false
    return false
  elseif key == "#turn" then
    cache[key] = runtime.nextTurn(cache)
    return cache[key]
  elseif key == "#fields" then
    fieldsOf[cache.kind] = fieldsOf[cache.kind] or native.fieldsOf(cache["#id"])
    cache[key] = fieldsOf[cache.kind]
    return cache[key]
  end
  local value, isStable = methods[key] and methods[key][cache.kind], true
  if not value then
    value, isStable = read(cache["#id"], key)
    if type(value) == "function" then
      methods[key] = methods[key] or {}
      methods[key][cache.kind] = value
    end
  end
  if isStable then
    cache[key] = value
  end
  return value
end

---@param handle table
---@param key any
---@param value any
function native.entityBehaviour.__newindex(handle, key, value)
  local cache = handle["#cache"]
  if value and cache[key] == value then
    return
  end
  local field = cache["#fields"][key]
  if not field then
    native.writeProperty(cache["#id"], key, value)
    return
  end
  local choice = field.choices[value]
  if choice then
    choose(cache["#id"], field.index, choice)
    cache[key] = value
  elseif write(cache["#id"], field.index, value) then
    cache[key] = value
  else
    cache[key] = nil
  end
  if key == "skip" then
    cache["#turn"] = nil
  end
end
