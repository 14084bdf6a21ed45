-- The console: a line of Lua from a modder, run as a script's own would be.
local native, runtime = ...

local entries, turn = runtime.entries, runtime.turn

---As a file's, but the name of a kind stands for the first of that kind.
entries.consoleEnvironment = runtime.entry(function()
  local environment = entries.newEnvironment()
  for _, kind in ipairs(runtime.entities.kinds) do
    if rawget(environment, kind) == nil then
      rawset(environment, kind, runtime.entities.world.first(kind))
    end
  end
  return environment
end)

---Returns the chunk's first value, and all of them as text.
entries.evaluate = runtime.entry(function(chunk)
  local values, shown = table.pack(chunk()), {}
  for index = 1, values.n do
    shown[index] = runtime.view.show(values[index], 0)
  end
  turn.settle()
  return values[1], values.n > 0 and table.concat(shown, ", ") or nil
end)

---Returns the names that can follow a dot after the chunk's value.
entries.members = runtime.entry(function(chunk)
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
