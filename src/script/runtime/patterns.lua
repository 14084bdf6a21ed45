-- String patterns, paid for in advance.
--
-- The budget cannot interrupt a C function, and a pattern such as ".-.-.-.-b" backtracks for minutes.
-- So each match is first charged its worst case: the length of the text, times the longest run that
-- each repeated item could take.
local native, runtime = ...

local find, gmatch, sub = string.find, string.gmatch, string.sub
local CHEAP = 20000
local STEPS_PER_INSTRUCTION = 2

---@param pattern string
---@param start integer
---@return integer stop the last character of the single item that begins at `start`
local function itemEnd(pattern, start)
  local first = sub(pattern, start, start)
  if first == "%" then
    return start + 1
  elseif first ~= "[" then
    return start
  end
  local stop = sub(pattern, start + 1, start + 1) == "^" and start + 2 or start + 1
  repeat
    stop = stop + (sub(pattern, stop, stop) == "%" and 2 or 1)
  until stop > #pattern or sub(pattern, stop, stop) == "]"
  return stop
end

---@param text string
---@param item string
---@return integer
local function longestRun(text, item)
  local longest = 0
  for start, stop in gmatch(text, "()" .. item .. "+()") do
    longest = math.max(longest, stop - start)
  end
  return longest
end

---@param text string
---@param pattern string
---@param isAnchored boolean
---@return number
local function worstCase(text, pattern, isAnchored)
  local steps, index = (isAnchored and 1.0 or #text + 1.0) * #pattern, isAnchored and 2 or 1
  while index <= #pattern do
    local stop = itemEnd(pattern, index)
    local item, repeats = sub(pattern, index, stop), sub(pattern, stop + 1, stop + 1)
    if item == "%b" or find(item, "^%%%d") then
      steps = steps * (#text + 1)
      stop = item == "%b" and stop + 2 or stop
    elseif item ~= "(" and item ~= ")" and item ~= "%f" and find(repeats, "[*+?-]") then
      stop = stop + 1
      -- Nothing after a last greedy item can fail, so it never backtracks.
      if repeats == "-" or not find(pattern, "^%)*$", stop + 1) then
        native.charge(#text * #item / STEPS_PER_INSTRUCTION)
        steps = steps * (repeats == "?" and 2 or longestRun(text, item) + 1)
      end
    end
    index = stop + 1
  end
  return steps
end

---@param name string
---@return function
local function charged(name)
  local match = string[name]
  return function(text, pattern, ...)
    if type(text) == "string" and type(pattern) == "string" or type(text) == "number" then
      local subject, shape = tostring(text), tostring(pattern)
      local isPlain = name == "find" and select(2, ...) or not find(shape, "[%%*+?-]")
      local isAnchored = name ~= "gmatch" and sub(shape, 1, 1) == "^"
      local steps = isPlain and (#subject + 0.0) * #shape / 8 or worstCase(subject, shape, isAnchored)
      if steps > CHEAP then
        native.charge(steps / STEPS_PER_INSTRUCTION)
      end
    end
    return match(text, pattern, ...)
  end
end

local safe = runtime.library.string
for _, name in ipairs({ "find", "match", "gmatch", "gsub" }) do
  safe[name] = charged(name)
end

-- `("a"):rep(n)` must reach the safe functions too, and through a table that no script can change.
local methods = {}
for name, method in pairs(safe) do
  methods[name] = method
end
local stringMetatable = getmetatable("")
stringMetatable.__index = methods
stringMetatable.__metatable = false
