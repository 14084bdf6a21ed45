-- Lua's standard library, made safe and deterministic.
--
-- Unmodified, `pairs`, `next`, `table.sort`, `tostring` and `math.random` differ from process to process,
-- `pcall` catches the out-of-budget error, and some C functions can run for ever unchecked. keys.lua,
-- tables.lua and strings.lua replace more of the library.
local native, runtime = ...

local mistake = native.mistake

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

local library = pick(_G, "assert error ipairs rawequal select tonumber type _VERSION")
library.utf8 = pick(utf8, "char charpattern codepoint codes len offset")
library.string = pick(string, "byte char len lower reverse sub upper")
library.table = pick(table, "pack")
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

runtime.requireTable = requireTable

---Raises the error that Lua's own functions give for a bad argument.
---@param position integer
---@param name string
---@param why string
---@return any
function runtime.badArgument(position, name, why)
  error("bad argument #" .. position .. " to '" .. name .. "' (" .. why .. ")", 0)
end

---@param source table
---@return table
function runtime.copyOf(source)
  local copy = {}
  for key, value in next, source do
    copy[key] = value
  end
  return copy
end

---Turns `known` into a memo table: `find` computes a missing key once, and later reads are plain lookups.
---@param known table
---@param find fun(key: any): any
---@return table known
function runtime.remembering(known, find)
  return setmetatable(known, {
    __index = function(_, key)
      local value = find(key)
      known[key] = value
      return value
    end,
  })
end

---Lua's `tostring` without the address, which differs from run to run.
---@return string
function library.tostring(...)
  local text, value = tostring(...), ...
  local address = type(value) ~= "string" and ": " .. string.format("%p", value)
  return address and string.sub(text, -#address) == address and string.sub(text, 1, -#address - 1) or text
end

---@param subject table
---@return table
function library.setmetatable(subject, ...)
  local metatable = ...
  requireTable(subject, "setmetatable")
  if getmetatable(subject) == false then
    mistake(
      "the metatable of an entity, `params` or a saved table cannot be changed",
      "pass it to the functions instead, as in `Class.method(store.thing)`"
    )
  end
  for _, name in ipairs({ "__gc", "__close", "(mode)" }) do
    if type(metatable) == "table" and rawget(metatable, name) ~= nil then
      mistake("scripts cannot use `" .. name .. "`", "remove it: the collector may not decide a game")
    end
  end
  return (setmetatable(subject, ...))
end

-- The metatable of the value that `refuse` throws. A refusal is not an error, so `pcall` rethrows it.
runtime.Refusal = {}

---@param succeeded boolean
---@return boolean, any ...
local function rethrowFatal(succeeded, ...)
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

---@return boolean, any ...
function library.pcall(...)
  return rethrowFatal(pcall(...))
end

---The handler runs after the stack has unwound, where the budget can still stop it.
---@param body function
---@param handler fun(thrown: any): any
---@return boolean, any ...
function library.xpcall(body, handler, ...)
  if type(handler) ~= "function" then
    runtime.badArgument(2, "xpcall", "function expected, got " .. type(handler))
  end
  local results = table.pack(library.pcall(body, ...))
  if results[1] then
    return table.unpack(results, 1, results.n)
  end
  return false, (select(2, library.pcall(handler, results[2])))
end
