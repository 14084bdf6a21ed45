-- Wrappers for the `string` functions that could run unchecked or reveal an address. Each charges the budget,
-- or raises an error, before it calls the original.
local native, runtime = ...

local library = runtime.library
local safe, chargeMatch = library.string, native.chargeMatch

---@param text string
---@param pattern string
---@param start? integer
---@param isPlain? boolean
---@return any ...
function safe.find(text, pattern, start, isPlain)
  if isPlain then
    native.charge(#tostring(text) * #tostring(pattern) / 16)
  else
    chargeMatch(text, pattern, start, true)
  end
  return string.find(text, pattern, start, isPlain)
end

---@param text string
---@param pattern string
---@param start? integer
---@return any ...
function safe.match(text, pattern, start)
  chargeMatch(text, pattern, start, true)
  return string.match(text, pattern, start)
end

---@param text string
---@param pattern string
---@param start? integer
---@return function
function safe.gmatch(text, pattern, start)
  chargeMatch(text, pattern, start, false, 1)
  return string.gmatch(text, pattern, start)
end

---@param text string
---@param pattern string
---@param replacement string|table|function
---@param most? integer
---@return string, integer
function safe.gsub(text, pattern, replacement, most)
  chargeMatch(text, pattern, 1, true, type(replacement) == "string" and #replacement or 1)
  local answer = replacement
  if type(replacement) == "table" then
    -- Index the table from Lua rather than C, so that the lookups count against the budget.
    answer = function(key)
      return replacement[key]
    end
  end
  return string.gsub(text, pattern, answer, most)
end

---@param text string
---@param count integer
---@param separator? string
---@return string
function safe.rep(text, count, separator)
  native.charge((tonumber(count or 0) or 0) / 4)
  local repeated = string.rep(text, count, separator)
  native.charge(#repeated / 64)
  return repeated
end

local WITHOUT_ADDRESS = {
  __tostring = function(wrapper)
    return library.tostring(wrapper[1])
  end,
}

---@param format string
---@return string
function safe.format(format, ...)
  local arguments = table.pack(...)
  if type(format) == "string" and string.find(string.gsub(format, "%%%%", ""), "%%[^%a%%]*p") then
    native.mistake("`%p` shows an address, which differs from run to run", "use %s")
  end
  for index = 1, arguments.n do
    local argument = arguments[index]
    if type(argument) == "table" or type(argument) == "function" then
      -- The wrapper is a table, not a string, so that only `%s` accepts it.
      arguments[index] = setmetatable({ argument }, WITHOUT_ADDRESS)
    end
  end
  return (string.format(format, table.unpack(arguments, 1, arguments.n)))
end

-- `("a"):rep(n)` must reach the safe functions too. Scripts get copies of `safe`, so none can change it.
local stringMetatable = getmetatable("")
stringMetatable.__index = safe
stringMetatable.__metatable = false
