-- An entity's handle holds only its cache, under "#cache", and reads through it. A field read twice crosses
-- into Rust once, and so does a value that is written but is there already.
local native, runtime = ...

local read, write = native.read, native.write

native.cacheBehaviour.__metatable = false

-- Locations by column and row. They are not cached with the entity, which would cost every move a step.
---@type table<integer, string>
local locations = {}

---@param cache table
---@param key any
---@return any
function native.cacheBehaviour.__index(cache, key)
  if key == "location" then
    local index = cache.x and cache.x * 1000 + cache.y
    if index and not locations[index] then
      locations[index] = read(cache.id, key)
    end
    return locations[index]
  elseif key == "#step" then
    cache[key] = runtime.nextStep(cache)
    return cache[key]
  end
  local value, isStable = read(cache.id, key)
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
  if value == nil or cache[key] ~= value then
    -- Text, whole numbers and booleans are kept as they are given. Anything else is read back afresh.
    if write(cache.id, key, value) then
      cache[key] = value
    else
      cache[key] = nil
    end
    if key == "skip" then
      cache["#step"] = nil
    end
  end
end
