-- The two sides of the runtime: every global that a script sees, and every way in for Rust.
local native, runtime = ...

local hooks, turn, entities, library = runtime.hooks, runtime.turn, runtime.entities, runtime.library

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

---Makes a misspelled member of a table of functions an error, and gives the table its properties.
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
      native.unknownMember(name, key, namesIn(functions, properties))
    end,
    __newindex = function(functions, key, value)
      if not native.isLoading() or properties and properties[key] then
        native.mistake(
          "`" .. name .. "." .. tostring(key) .. "` cannot be assigned",
          "keep values in `store`"
        )
      end
      rawset(functions, key, value)
    end,
  }
end

---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  local text = library.tostring(value)
  if type(value) ~= "table" or text ~= "table" or depth == 3 then
    return text
  end
  local entries = {}
  for key, inner in library.pairs(value) do
    local label = key == #entries + 1 and "" or library.tostring(key) .. " = "
    entries[#entries + 1] = label .. show(inner, depth + 1)
  end
  return "{" .. table.concat(entries, ", ") .. "}"
end

-- What `status` has been told while the view is drawn.
---@type table[]?
local statusLines = nil

local function print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = show(parts[index], 0)
  end
  if statusLines then -- drawing leaves no messages
    statusLines[#statusLines + 1] = { label = "print", value = table.concat(parts, " ") }
  else
    native.say(table.concat(parts, " "))
  end
end

local function status(label, value, color)
  if not statusLines then
    native.mistake("`status` works only while the view is drawn", 'call it in hook("view.status", ...)')
  else
    statusLines[#statusLines + 1] = { label = label, value = library.tostring(value), color = color }
  end
end

local WORLD_PROPERTIES = { width = true, height = true, turn = true, score = true }
local LEVEL_PROPERTIES = { number = true, name = true, par = true, isDrawn = true, amounts = true }

---@type table<string, any>
local globals = {
  hook = hooks.hook,
  newHook = hooks.newHook,
  call = hooks.call,
  emit = native.keepsEvents and native.anchored(turn.emit) or turn.emit,
  command = hooks.command,
  condition = hooks.condition,
  refuse = turn.refuse,
  win = turn.win,
  lose = turn.lose,
  award = native.award,
  say = native.say,
  print = print,
  status = status,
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
    native.unknownGlobal(name, namesIn(environment))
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

---@param source table
---@param metatable table
---@return table
local function copy(source, metatable)
  local copied = {}
  for name, value in next, source do
    copied[name] = value
  end
  return setmetatable(copied, metatable)
end

---Each file has its own globals and libraries, so that no mod can break another by changing one.
---@return table
local function newEnvironment()
  local environment = copy(globals, strictGlobals)
  for name, metatable in pairs(strictness) do
    environment[name] = copy(globals[name], metatable)
  end
  return environment
end

local modules = {}

---@param name string
---@return any
function globals.require(name)
  local file, chunk = native.findScript(name, newEnvironment())
  if chunk then
    modules[file] = chunk()
  end
  return modules[file]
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
    statusLines, runtime.walks = nil, nil
    return xpcall(body, onError, ...)
  end
end

local function collectLooks()
  local styled = {}
  for _, kind in ipairs(entities.kinds) do
    styled[kind] = hooks.resolve(kind .. ".look")
  end
  for _, entity in ipairs(native.ofKinds(styled)) do
    local name, note, token, color, emoji = native.plainLook(entity)
    local look = {
      name = name,
      note = note,
      token = token,
      color = color,
      emoji = emoji,
      sprite = entity.kind,
      mirrored = false,
    }
    local answer = turn.ask(entity.kind .. ".look", entity, look)
    if type(answer) == "table" and answer ~= look then
      native.mistake("what a `look` hook returns is not used", 'change `look` itself, as in look.token = "x"')
    end
    native.takeLook(entity, look)
  end
end

---@param isWhole boolean whether more than the board is wanted
---@return table
local function view(isWhole)
  local seen = { status = {} }
  statusLines = seen.status
  collectLooks()
  if isWhole then
    turn.ask("view.status")
    seen.description = turn.ask("view.describe")
    seen.visible = turn.ask("view.visible")
    seen.danger = turn.ask("view.danger")
  end
  return seen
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
  load = runtime.entry(function(chunk, file)
    modules[file] = chunk()
  end),
  seal = runtime.entry(function()
    turn.assignRoles(entities.kinds)
  end),
  layOut = runtime.entry(runtime.layOut),
  turn = runtime.entry(turn.play),
  callAfterEnd = runtime.entry(turn.callAfterEnd),
  ask = runtime.entry(turn.ask),
  view = runtime.entry(view),
  surface = runtime.entry(surface),
}
