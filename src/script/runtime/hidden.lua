-- Finds hidden state: a script's own variable that changes during play, which a save, an undo or a search
-- would lose.
--
-- Once the scripts have loaded, `watch` copies every variable that their functions can reach. `changed`
-- compares the variables with those copies. It allocates nothing unless a variable differs, so a search can
-- call it after every turn.
local native, runtime = ...

local getinfo, getupvalue = debug.getinfo, debug.getupvalue
local ownMetatable, next, rawequal, rawget = runtime.library.getmetatable, next, rawequal, rawget

-- The fuel counter that meter.rs adds to each script. It belongs to the engine, so it is not watched.
local FUEL = "__fuel"

---@alias Variable { chunk: string, line: integer, name: string }
---@alias Copy { variable: Variable, read: function, holder: any, key: any, value: any }
---@alias TableCopy { variable: Variable, original: table, entries: table, size: integer, metatable: any }

---@type Copy[], TableCopy[]
local copies, tableCopies = {}, {}

---@param holder function
---@param index integer
---@return any
local function upvalue(holder, index)
  local _, value = getupvalue(holder, index)
  return value
end

---@param a any
---@param b any
---@return boolean
local function isSame(a, b)
  return rawequal(a, b) or a ~= a and b ~= b -- not-a-number is unequal to itself
end

---@param subject table
---@param entries table
---@param size integer
---@return boolean
local function hasEntries(subject, entries, size)
  for key, value in next, subject do
    if not isSame(value, entries[key]) then
      return false
    end
    size = size - 1
  end
  return size == 0
end

---Whether a global still equals its standard value. Each file has its own copy of the API and of Lua's
---libraries. Those are large, so they are watched only if the file has changed them.
---@param name string
---@param value any
---@return boolean
local function isStandard(name, value)
  local standard = runtime.globals[name]
  if type(value) == "table" and type(standard) == "table" and not rawequal(value, standard) then
    return hasEntries(value, standard, #runtime.namesIn(standard))
  end
  return rawequal(value, standard)
end

---Copies every variable and table reachable from `roots`, replacing any earlier copies.
---@param roots function[]
---@return function[] reached every script function that was visited
local function copyFrom(roots)
  local pending, met, reached = {}, {}, {}
  copies, tableCopies = {}, {}

  local function follow(value, variable)
    -- Entities, `params` and saved tables hide their metatables, and belong to the world.
    local canHoldState = type(value) == "function" or type(value) == "table" and getmetatable(value) ~= false
    if canHoldState and not met[value] then
      met[value], pending[#pending + 1] = true, { value, variable }
    end
  end

  local function copyVariable(info, name, read, holder, key)
    local variable, value = { chunk = info.source, line = info.linedefined, name = name }, read(holder, key)
    copies[#copies + 1] = { variable = variable, read = read, holder = holder, key = key, value = value }
    follow(value, variable)
  end

  local function copyVariablesOf(written)
    local info = getinfo(written, "Su")
    if not string.find(info.source, "^=script") then
      return
    end
    reached[#reached + 1] = written
    for index = 1, info.nups do
      local name, value = getupvalue(written, index)
      if name ~= "_ENV" and name ~= FUEL then
        copyVariable(info, name, upvalue, written, index)
      elseif name == "_ENV" and not met[value] then
        met[value] = true
        for _, global in ipairs(runtime.namesIn(value)) do
          if not isStandard(global, rawget(value, global)) then
            copyVariable(info, global, rawget, value, global)
          end
        end
      end
    end
  end

  local function copyTable(original, variable)
    local entries, size, metatable = {}, 0, ownMetatable(original)
    for key, value in next, original do
      entries[key], size = value, size + 1
      follow(key, variable)
      follow(value, variable)
    end
    follow(metatable, variable)
    tableCopies[#tableCopies + 1] =
      { variable = variable, original = original, entries = entries, size = size, metatable = metatable }
  end

  for _, root in ipairs(roots) do
    follow(root)
  end
  for _, item in ipairs(pending) do
    if type(item[1]) == "function" then
      copyVariablesOf(item[1])
    else
      copyTable(item[1], item[2])
    end
  end
  return reached
end

---@param isWatched table<string, true> the chunks whose functions are watched
---@return integer values how many each call of `changed` has to compare
function runtime.entries.watch(isWatched)
  local roots = table.move(runtime.hooks.written, 1, #runtime.hooks.written, 1, {})
  for _, kind in ipairs(runtime.entities.kinds) do
    for _, name in ipairs(runtime.namesIn(native.methods[kind])) do
      local method = native.methods[kind][name]
      roots[#roots + 1] = type(method) == "function" and method or nil
    end
  end
  -- A watched script may have passed a function to an unwatched one, so first traverse every script to find
  -- all the watched functions.
  local watched = {}
  for _, written in ipairs(copyFrom(roots)) do
    watched[#watched + 1] = isWatched[getinfo(written, "S").source] and written or nil
  end
  copyFrom(watched)

  local values = #copies
  for _, copy in ipairs(tableCopies) do
    values = values + copy.size + 1
  end
  return values
end

-- The first global of a library that was found to carry a value from one call of the engine to another.
---@type Variable?
local hiddenGlobal = nil

---@param name any
function runtime.noteHiddenGlobal(name)
  local reader = getinfo(3, "Sl") -- this function, the `__index` of the globals, and then the library
  hiddenGlobal = hiddenGlobal or { chunk = reader.source, line = reader.currentline, name = tostring(name) }
end

---@return Variable[]? nil if none has changed
function runtime.entries.changed()
  local changed = hiddenGlobal and { hiddenGlobal }
  for index = 1, #copies do
    local copy = copies[index]
    if not isSame(copy.read(copy.holder, copy.key), copy.value) then
      changed = changed or {}
      changed[#changed + 1] = copy.variable
    end
  end
  for index = 1, #tableCopies do
    local copy = tableCopies[index]
    local original = copy.original
    if
      not (hasEntries(original, copy.entries, copy.size) and rawequal(ownMetatable(original), copy.metatable))
    then
      changed = changed or {}
      changed[#changed + 1] = copy.variable
    end
  end
  return changed
end
