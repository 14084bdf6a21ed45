-- The runtime's two interfaces: every global that a script sees, and the entry points that Rust calls.
local native, runtime = ...

local hooks, turn, entities, library = runtime.hooks, runtime.turn, runtime.entities, runtime.library
local view = runtime.view

---@param ... table
---@return string[]
local function namesIn(...)
  local names = {}
  for _, subject in ipairs({ ... }) do
    for name in next, subject do
      if type(name) == "string" then
        table.insert(names, name)
      end
    end
  end
  table.sort(names)
  return names
end

---Returns a metatable for an API table such as `world`. It makes an unknown member an error, and serves
---`properties` through `read`.
---@param name string
---@param properties? table<string, true>
---@param read? fun(property: string): any
---@return table
local function strict(name, properties, read)
  return {
    __metatable = name,
    __index = function(functions, key)
      if read and properties and properties[key] then
        return read(key)
      end
      if not native.isOfAnotherLua(name, key) then
        native.unknownMember(name, key, namesIn(functions, properties))
      end
    end,
    __newindex = function(functions, key, value)
      if not native.isLoading() or properties and properties[key] then
        native.mistake(
          "`" .. name .. "." .. tostring(key) .. "` cannot be assigned",
          native.isLoading() and "the engine has that name, so rename yours" or "keep values in `store`"
        )
      end
      rawset(functions, key, value)
    end,
  }
end

local WORLD_PROPERTIES = { width = true, height = true, turn = true, score = true }
local LEVEL_PROPERTIES = {
  number = true,
  count = true,
  name = true,
  par = true,
  pars = true,
  seed = true,
  isDrawn = true,
  isMirrored = true,
  amounts = true,
  choices = true,
}
runtime.namesIn, runtime.properties = namesIn, { world = WORLD_PROPERTIES, level = LEVEL_PROPERTIES }

---@type table<string, any>
local globals = {
  require = runtime.modules.require,
  hook = hooks.hook,
  newHook = hooks.newHook,
  defaultHook = hooks.defaultHook,
  call = hooks.call,
  emit = native.keepsEvents and native.anchored(turn.emit) or turn.emit,
  command = hooks.command,
  condition = hooks.condition,
  refuse = turn.refuse,
  win = turn.win,
  lose = turn.lose,
  award = native.award,
  say = native.say,
  ask = native.ask,
  print = view.print,
  status = view.status,
  paint = view.paint,
  sprite = native.sprite,
  kind = entities.kind,
  extend = entities.extend,
  oneOf = native.oneOf,
  link = native.link,
  params = native.params,
  newParams = native.newParams,
  store = native.store,
  memory = native.memory,
  world = entities.world,
  level = runtime.level,
}
local strictness = {
  world = strict("world", WORLD_PROPERTIES, native.worldProperty),
  level = strict("level", LEVEL_PROPERTIES, native.levelProperty),
}
for name, value in pairs(library) do
  globals[name], strictness[name] = value, type(value) == "table" and strict(name) or nil
end
setmetatable(runtime.level, strictness.level)

local strictGlobals = {
  __metatable = false,
  __index = function(environment, name)
    if name == "_G" then
      return environment
    elseif not native.isOfAnotherLua("_G", name) then
      native.unknownGlobal(name, namesIn(environment))
    end
  end,
  __newindex = function(environment, name, value)
    if not native.isLoading() then
      native.mistake(
        "`" .. tostring(name) .. "` would be a new global, and a save would lose it",
        "write `local` before it, or keep it in `store` if it must last"
      )
    end
    rawset(environment, name, value)
  end,
}

runtime.globals = globals

---Each file has its own globals and libraries, so that no mod can break another by changing one.
---@return table
local function newEnvironment()
  local environment = setmetatable(runtime.copyOf(globals), strictGlobals)
  for name, metatable in pairs(strictness) do
    environment[name] = setmetatable(runtime.copyOf(globals[name]), metatable)
  end
  return environment
end

---@param thrown any
---@return any
local function onError(thrown)
  if getmetatable(thrown) == runtime.Refusal then
    return thrown
  end
  native.locate(thrown, turn.running(), turn.emitter())
end

---Every entry returns `true` and its results, or `false` and then a refusal or nothing.
---@param body function
---@return function
function runtime.entry(body)
  local reset = turn.reset
  return function(...)
    reset()
    runtime.walks, runtime.assignedInThisCall = nil, nil
    return xpcall(body, onError, ...)
  end
end

---@return string[] names of all that the API offers, beyond Lua's own library
local function surface()
  local names = {}
  for prefix, members in pairs({
    [""] = namesIn(globals),
    ["world."] = namesIn(globals.world, WORLD_PROPERTIES),
    ["level."] = namesIn(globals.level, LEVEL_PROPERTIES),
    ["Entity:"] = namesIn(native.entity),
  }) do
    for _, name in ipairs(members) do
      if not library[prefix .. name] then
        table.insert(names, prefix .. name)
      end
    end
  end
  return names
end

runtime.entries = {
  newEnvironment = newEnvironment,
  running = turn.running,
  resetView = view.reset,
  load = runtime.entry(runtime.modules.run),
  seal = runtime.entry(function()
    hooks.seal()
    turn.assignRoles(entities.kinds)
  end),
  layOut = runtime.entry(runtime.layOut),
  turn = runtime.entry(turn.play),
  callAfterEnd = runtime.entry(turn.callAfterEnd),
  ask = runtime.entry(turn.ask),
  unknownCommands = runtime.entry(hooks.unknownCommands),
  withoutTurn = runtime.entry(turn.withoutTurn),
  view = runtime.entry(view.gather),
  surface = runtime.entry(surface),
}
