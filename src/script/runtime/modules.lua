-- `require`, and the globals of third-party libraries.
--
-- A mod's own files each get strict globals. A library is written for plain Lua, so all libraries share one
-- ordinary table of globals, with `package.loaded`.
local native, runtime = ...

local modules = {}
runtime.modules = modules

-- What each script has returned, by its file name.
---@type table<string, any>
local results = {}

---@param chunk function
---@param file string
---@param name? string the name that was passed to `require`
function modules.run(chunk, file, name)
  local returned = chunk(name)
  results[file] = returned == nil or returned
end

---@param name string
---@param environment table
---@param isLibrary boolean
---@return any
local function find(name, environment, isLibrary)
  local file, chunk = native.findScript(name, environment, isLibrary)
  if not file then
    return environment[name]
  elseif chunk then
    modules.run(chunk, file, name)
  elseif results[file] == nil then
    native.noteCycle(file)
  end
  return results[file]
end

-- Libraries often forget `local`. Such a global does no harm if it is assigned before it is read, so one that
-- is made during play counts as hidden state only when a later call from the engine reads the old value.
local madeInPlay = {}
local ordinaryGlobals = {
  __metatable = false,
  __index = function(_, name)
    local value, assigned = madeInPlay[name], runtime.assignedInThisCall
    if value ~= nil and not (assigned and assigned[name]) then
      runtime.noteHiddenGlobal(name)
    end
    return value
  end,
  __newindex = function(environment, name, value)
    if native.isLoading() then
      rawset(environment, name, value)
    else
      runtime.assignedInThisCall = runtime.assignedInThisCall or {}
      madeInPlay[name], runtime.assignedInThisCall[name] = value, true
    end
  end,
}

---@return fun(name: string): any require
local function newLibraryLoader()
  local environment, loaded, preload = { print = runtime.view.print }, {}, {}
  for name, value in next, runtime.library do
    environment[name] = type(value) == "table" and runtime.copyOf(value) or value
    loaded[name] = type(value) == "table" and environment[name] or nil
  end
  environment._G = environment
  environment.package = { loaded = loaded, preload = preload, path = "", config = "/\n;\n?\n!\n-\n" }

  -- Libraries define globals in this way, in case the program has made them strict.
  function environment.rawset(subject, key, value)
    if subject ~= environment then
      return runtime.library.rawset(subject, key, value)
    end
    environment[key] = value
    return environment
  end

  function environment.require(name)
    if loaded[name] == nil then
      local result = preload[name] and (preload[name](name) or true) or find(name, environment, true)
      -- A library that returns nothing has put itself into `package.loaded`, or into a global of its name.
      loaded[name] = result == true and (loaded[name] or rawget(environment, name)) or result
    end
    return loaded[name]
  end

  return setmetatable(environment, ordinaryGlobals).require
end

---@type (fun(name: string): any)?
local requireLibrary = nil

---@param name string
---@param options? { library: boolean? }
---@return any
function modules.require(name, options)
  if not (options ~= nil and native.isLibrary(options)) then
    return find(name, runtime.entries.newEnvironment(), false)
  end
  requireLibrary = requireLibrary or newLibraryLoader()
  return requireLibrary(name)
end
