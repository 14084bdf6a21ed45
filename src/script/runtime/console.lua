-- The console: runs a typed line of Lua in the same sandbox as a script.
local native, runtime = ...

local entries, turn, copyOf = runtime.entries, runtime.turn, runtime.copyOf

-- For the running line: the globals that it started with, and the set of names added since.
local builtIn, isAdded = {}, {}

---Makes a script's usual globals, except that new globals may be set, and each kind's name refers to the
---first entity of that kind.
entries.consoleEnvironment = runtime.entry(function()
  local isKind = {}
  builtIn, isAdded = copyOf(entries.newEnvironment()), {}
  for _, kind in ipairs(runtime.entities.kinds) do
    isKind[kind] = true
    builtIn[kind] = builtIn[kind] or runtime.entities.world.first(kind)
  end
  return setmetatable(copyOf(builtIn), {
    __metatable = false,
    __index = function(environment, name)
      if name == "_G" then
        return environment
      elseif not (builtIn[name] or isAdded[name] or isKind[name] or native.isOfAnotherLua("_G", name)) then
        native.unknownGlobal(name, runtime.namesIn(environment), true)
      end
      -- Setting a built-in name to nil gives it back its usual meaning.
      return builtIn[name]
    end,
    __newindex = function(environment, name, value)
      isAdded[name] = true
      rawset(environment, name, value)
    end,
  })
end)

---Runs `prelude`, which sets the console's variables, and then `chunk`. Returns the chunk's first value, and
---a table with the formatted results, their truth, and the names of the assigned globals.
entries.evaluate = runtime.entry(function(environment, prelude, chunk)
  prelude()
  local before, wasAdded = copyOf(environment), copyOf(isAdded)
  local values, shown = table.pack(chunk()), {}
  local isTrue = values.n > 0
  for index = 1, values.n do
    shown[index] = runtime.view.show(values[index], 0)
    isTrue = isTrue and values[index] ~= nil and values[index] ~= false
  end
  turn.settle()

  local assigned = {}
  for _, name in ipairs(runtime.namesIn(builtIn, isAdded)) do
    local value = rawget(environment, name)
    local hasChanged = isAdded[name] ~= wasAdded[name] or not rawequal(value, before[name])
    local mayHaveChangedInside = type(value) == "table" and not rawequal(value, builtIn[name])
    if (hasChanged or mayHaveChangedInside) and assigned[#assigned] ~= name then
      assigned[#assigned + 1] = name
    end
  end
  local text = values.n > 0 and table.concat(shown, ", ") or nil
  return values[1], { text = text, isTrue = isTrue, assigned = assigned }
end)

---Returns the names that can follow a dot after the chunk's value.
entries.members = runtime.entry(function(_, prelude, chunk)
  prelude()
  local value = chunk()
  if type(value) ~= "table" then
    return {}
  elseif native.caches[value] then
    return native.membersOf(value)
  end
  local names = runtime.namesIn(runtime.properties[getmetatable(value) or ""] or {})
  for name in runtime.library.pairs(value) do
    names[#names + 1] = type(name) == "string" and not name:find("^__") and name or nil
  end
  return names
end)
