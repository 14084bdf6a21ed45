-- Finds state that lives in a script's own variables, where a save, an undo or a reload would lose it.
--
-- It describes every variable that a handler or method can reach. Two descriptions that differ name
-- the variable, which comparing two replays could not.
local native, runtime = ...

local getinfo, getmetatableOf, getupvalue = debug.getinfo, debug.getmetatable, debug.getupvalue

---@return { chunk: string, line: integer, name: string, value: string }[]
local function survey()
  local variables, pending, met = {}, {}, {}

  ---@param value any
  ---@param seen table<table, true>
  ---@return string
  local function describe(value, seen)
    if type(value) == "function" and not met[value] then
      met[value], pending[#pending + 1] = true, value
    end
    if type(value) ~= "table" or seen[value] or getmetatable(value) == false then
      return type(value) == "string" and string.format("%q", value)
        or string.format("%p", value) .. (type(value) == "table" and "" or tostring(value))
    end
    seen[value] = true
    local entries = { describe(getmetatableOf(value) and runtime.library.getmetatable(value), seen) }
    for key, inner in next, value do
      entries[#entries + 1] = describe(key, seen) .. "=" .. describe(inner, seen)
    end
    table.sort(entries)
    return "{" .. table.concat(entries, ",") .. "}"
  end

  describe({ runtime.hooks.written, native.methods }, {})
  for _, written in ipairs(pending) do
    local info = getinfo(written, "Su")
    for index = 1, string.find(info.source, "^=script") and info.nups or 0 do
      local name, value = getupvalue(written, index)
      local found = name == "_ENV" and value or { [name] = value == nil and "nil" or value }
      -- The functions of a file share its globals.
      found, met[found] = met[found] and {} or found, true
      for variable, inner in next, found do
        if name ~= "_ENV" or inner ~= runtime.globals[variable] then
          local described = describe(inner, {})
          table.insert(
            variables,
            { chunk = info.source, line = info.linedefined, name = variable, value = described }
          )
        end
      end
    end
  end
  return variables
end

runtime.entries.survey = survey
