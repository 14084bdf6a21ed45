-- Lua's own library, made safe and repeatable.
--
-- Left alone, `pairs`, `next`, `table.sort`, `tostring` and `math.random` differ from process to
-- process, `pcall` swallows the end of the budget, and some C functions can run for ever unchecked.
local native, runtime = ...

local mistake, charge = native.mistake, native.charge
local rawget, select, type = rawget, select, type

---@param source table
---@param names string
---@return table
local function pick(source, names)
  local picked = {}
  for name in names:gmatch("%S+") do
    picked[name] = source[name]
  end
  return picked
end

local library = pick(_G, "assert error ipairs rawequal rawget rawlen select tonumber type")
library.utf8 = pick(utf8, "char charpattern codepoint codes len offset")
library.string = pick(string, "byte char len lower reverse sub upper")
library.table = pick(table, "pack unpack")
library.math = pick(math, "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger")
for name, value in pairs(pick(math, "min mininteger modf pi rad sin sqrt tan tointeger type ult")) do
  library.math[name] = value
end
runtime.library = library

library.math.random = native.random

function library.math.randomseed()
  mistake("the game's seed already sets `math.random`", "remove this call, and use --seed")
end

---@param value any
---@param name string
local function requireTable(value, name)
  if type(value) ~= "table" then
    mistake("`" .. name .. "` needs a table, but got " .. type(value), "test for nil first, or add `or {}`")
  end
end

---@param subject table
---@return function, table
function library.pairs(subject)
  requireTable(subject, "pairs")
  local metatable = getmetatable(subject)
  if type(metatable) == "table" and rawget(metatable, "__pairs") then
    return metatable.__pairs(subject)
  end
  local keys, index, isProxy = native.sortedKeys(subject), 0, metatable == false
  return function()
    while index < #keys do
      index = index + 1
      local key = keys[index]
      if isProxy and subject[key] ~= nil or rawget(subject, key) ~= nil then
        return key, subject[key]
      end
    end
  end,
    subject
end

-- For each table that `next` is walking: its keys in order, and the place of each.
local walks = setmetatable({}, { __mode = "k" })

---@param subject table
---@param after any
---@return any, any
function library.next(subject, after)
  requireTable(subject, "next")
  ---@type table|false|nil
  local walk = after ~= nil and walks[subject]
  if not walk or not walk.places[after] then
    walk = { keys = native.sortedKeys(subject), places = {} }
    for place, key in ipairs(walk.keys) do
      walk.places[key] = place
    end
    walks[subject] = walk
  end
  local isProxy = getmetatable(subject) == false
  local start = after == nil and 0
    or walk.places[after]
    or mistake("`next` got a key that is not in the table")
  for place = start + 1, #walk.keys do
    local key = walk.keys[place]
    if isProxy and subject[key] ~= nil or rawget(subject, key) ~= nil then
      return key, subject[key]
    end
  end
  return nil
end

---@param a any
---@param b any
---@return boolean
local function ascending(a, b)
  return a < b
end

---A merge sort: ties keep their order, and every comparison counts against the budget.
---@param list any[]
---@param comesFirst? fun(a: any, b: any): boolean
function library.table.sort(list, comesFirst)
  requireTable(list, "table.sort")
  comesFirst = comesFirst or ascending
  local count, from, to, width = #list, {}, {}, 1
  if count > 16 then
    charge(count * 64) -- a long sort must not go uncounted
  end
  for index = 1, count do
    from[index] = list[index]
  end
  while width < count do
    for start = 1, count, 2 * width do
      local middle, stop = math.min(start + width, count + 1), math.min(start + 2 * width, count + 1)
      local left, right = start, middle
      for index = start, stop - 1 do
        if left < middle and (right == stop or not comesFirst(from[right], from[left])) then
          to[index], left = from[left], left + 1
        else
          to[index], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for index = 1, count do
    list[index] = from[index]
  end
end

---Pays in advance for a C function's walk over a list. A `__len` could name one length here and
---another there, so `setmetatable` makes it pay for itself.
---@param list table
---@param name string
local function chargeLength(list, name)
  requireTable(list, name)
  local length = #list
  if length > 100 then
    charge(length)
  end
end

---@param list table
function library.table.insert(list, ...)
  if select("#", ...) > 1 or type(list) ~= "table" then
    chargeLength(list, "table.insert")
  end
  table.insert(list, ...)
end

---@param list table
---@param position? integer
---@return any
function library.table.remove(list, position)
  if position or type(list) ~= "table" then
    chargeLength(list, "table.remove")
  end
  return (table.remove(list, position))
end

---@param list table
---@param separator? string
---@param first? integer
---@param last? integer
---@return string
function library.table.concat(list, separator, first, last)
  chargeLength(list, "table.concat")
  if first or last then
    charge((last or #list) + 0.0 - (first or 1))
  end
  return (table.concat(list, separator, first, last))
end

---@param source table
---@param first integer
---@param last integer
---@return table
function library.table.move(source, first, last, ...)
  charge(last + 0.0 - first)
  return (table.move(source, first, last, ...))
end

---@param text string
---@param count integer
---@param separator? string
---@return string
function library.string.rep(text, count, separator)
  charge(count / 4)
  return (string.rep(text, count, separator))
end

---As Lua's, but with no address in it.
---@param value any
---@return string
function library.tostring(value)
  local text, sort = tostring(value), type(value)
  if sort == "table" or sort == "function" or sort == "userdata" then
    return (string.gsub(text, ": 0?x?%x%x%x%x%x+$", ""))
  end
  return text
end

---@param format string
---@return string
function library.string.format(format, ...)
  local arguments = table.pack(...)
  if
    type(format) == "string" and string.find(string.gsub(format, "%%%%", ""), "%%[-+ #%d.]?[-+ #%d.]?%d?%d?p")
  then
    mistake("`%p` shows an address, which differs from run to run", "use %s")
  end
  for index = 1, arguments.n do
    if type(arguments[index]) == "table" or type(arguments[index]) == "function" then
      arguments[index] = library.tostring(arguments[index])
    end
  end
  return (string.format(format, table.unpack(arguments, 1, arguments.n)))
end

---@param subject table
---@param metatable? table
---@return table
function library.setmetatable(subject, metatable)
  requireTable(subject, "setmetatable")
  if getmetatable(subject) == false then
    mistake("the metatable of an entity, `params` or a saved table cannot be changed")
  elseif metatable == nil then
    native.setMetatable(subject, nil)
    return subject
  end
  requireTable(metatable, "setmetatable")
  ---@cast metatable table
  -- Lua gets a copy, so that nothing can be slipped in once it has been checked.
  local checked = { __metatable = metatable }
  for name, method in next, metatable do
    if name == "__gc" or name == "__close" or name == "__mode" then
      mistake("scripts cannot use `" .. name .. "`", "remove it: the collector may not decide a game")
    end
    if name ~= "__metatable" and name ~= "__entity" and name ~= "__view" and name ~= "__frozen" then
      checked[name] = method
    end
  end
  -- `Class.__index = Class` may be set after the first instance is made.
  checked.__index = checked.__index
    or function(instance, key)
      local index = rawget(metatable, "__index")
      if type(index) == "function" then
        return index(instance, key)
      end
      return index and index[key]
    end
  local length = checked.__len
  checked.__len = length
    and function(instance)
      local count = length(instance)
      charge(count)
      return count
    end
  native.setMetatable(subject, checked)
  return subject
end

library.getmetatable = getmetatable

---@param subject table
---@param key any
---@param value any
---@return table
function library.rawset(subject, key, value)
  if getmetatable(subject) == false then
    mistake("`rawset` would hide this value from the game", "assign it in the ordinary way")
  end
  return rawset(subject, key, value)
end

-- What `refuse` throws. It is no error, so `pcall` lets it through.
runtime.Refusal = {}

---@param succeeded boolean
---@return boolean, any ...
local function sift(succeeded, ...)
  if succeeded then
    return true, ...
  end
  local thrown = ...
  local isCatchable, shown = native.catchable(thrown)
  if not isCatchable or getmetatable(thrown) == runtime.Refusal then
    error(thrown, 0)
  end
  return false, shown
end

---@param body function
---@return boolean, any ...
function library.pcall(body, ...)
  return sift(pcall(body, ...))
end

---The handler runs after the stack has unwound, where the budget can still stop it.
---@param body function
---@param handler fun(thrown: any): any
---@return boolean, any ...
function library.xpcall(body, handler, ...)
  local results = table.pack(library.pcall(body, ...))
  if results[1] then
    return table.unpack(results, 1, results.n)
  end
  return false, handler(results[2])
end
