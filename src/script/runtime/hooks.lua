-- Hooks: each has a name, a fixed number of parameters and one handler.
local native, runtime = ...

local pack, select, unpack = table.pack, select, table.unpack

---@type table<string, function>
local handlers = {}
-- The fast path of `call`: the handlers of hooks that have one parameter and no dispatch by kind.
---@type table<string, function>
local unary = {}
---@type table<string, integer>
local arities = {}
-- For a hook of a kind, such as "puppy.turn", the same hook of its parent.
---@type table<string, string>
local inherits = {}

-- Each kind's parent, or false.
---@type table<string, string|false>
local parents = {}
-- For a hook that a subkind overrides, such as "dog.chase": maps each kind to the hook to call for it.
---@type table<string, table<string, string>>
local byKind = {}

local hooks = { handlers = handlers, parents = parents, written = {}, hasTargets = {}, learnable = {} }
runtime.hooks = hooks

---@param name string
---@param shape integer|function the arity, or a function whose parameter count gives the arity
---@param parent? string
function hooks.declare(name, shape, parent)
  arities[name] = native.declareHook(name, shape)
  inherits[name] = parent
end

---@param name? string
---@return function? handler the hook's own, or the nearest that it inherits
---@return string? owner
function hooks.resolve(name)
  while name and not handlers[name] do
    name = inherits[name]
  end
  return handlers[name], name
end

---Returns a function that calls the inherited handler. The lookup happens on each call, so that it finds a
---handler that a later mod gives to the parent.
---@param name string
---@return function
function hooks.inherited(name)
  return function(...)
    local handler = handlers[inherits[name]] or hooks.resolve(inherits[name])
    if handler then
      return handler(...)
    end
  end
end

---`withPrevious` for hooks with one parameter, which run for every entity in every turn. To avoid a new
---closure per call, `previous` is cached in a weak table, keyed by the table or string argument.
---@param handler function
---@param before function
---@return function
local function unaryWithPrevious(handler, before)
  local made = setmetatable({}, { ["(mode)"] = "v" }) -- weak: see lua_changes.h
  local function make(argument)
    local function previous(other)
      if other == nil then
        return before(argument)
      end
      return before(other)
    end
    if type(argument) == "table" or type(argument) == "string" then
      made[argument] = previous
    end
    return previous
  end
  return function(argument)
    return handler(argument, made[argument] or make(argument))
  end
end

---@param handler function
---@param before function
---@param arity integer
---@return function
local function withPrevious(handler, before, arity)
  if arity == 0 then
    return function()
      return handler(before)
    end
  elseif arity == 1 then
    return unaryWithPrevious(handler, before)
  elseif arity == 2 then -- avoids packing the arguments, for the frequent `look` hooks
    return function(first, second)
      return handler(first, second, function(...)
        if select("#", ...) > 0 then
          return before(...)
        end
        return before(first, second)
      end)
    end
  end
  return function(...)
    local arguments = pack(...)
    arguments[arity + 1] = function(...)
      if select("#", ...) > 0 then
        return before(...)
      end
      return before(unpack(arguments, 1, arity))
    end
    return handler(unpack(arguments, 1, arity + 1))
  end
end

---@param name any such as "beagle.chase"
---@return string? nearest that hook of the nearest kind that has it, such as "dog.chase"
local function nearest(name)
  local kind, verb = string.match(type(name) == "string" and name or "", "^([^.]+)(%..+)$")
  while kind and not arities[kind .. verb] do
    kind = parents[kind]
  end
  return kind and kind .. verb or nil
end

---@param name string
---@return table<string, string>
local function dispatchTable(name)
  return runtime.remembering({}, function(kind)
    local own = nearest(kind .. string.match(name, "%..+"))
    local link = own
    while link and link ~= name do
      link = inherits[link]
    end
    return link and own or name
  end)
end

---Declares a hook such as "beagle.chase" if an ancestor kind has it, and also for the kinds in between.
---@param name string
local function declareForBreed(name)
  local inherited = not arities[name] and nearest(name)
  if inherited and arities[inherited] > 0 then
    local kind, verb = string.match(name, "^([^.]+)(%..+)$")
    local parent = parents[kind] .. verb
    declareForBreed(parent)
    hooks.declare(name, arities[parent], parent)
    byKind[parent], unary[parent] = dispatchTable(parent), nil
  end
end

---@param name string
---@param handler function
---@return function handler wrapped, if it takes `previous` or if hooks are being traced
local function accepted(name, handler)
  local takesPrevious = native.acceptHandler(name, handler)
  hooks.written[#hooks.written + 1] = handler
  if native.noteHook then
    local written = handler
    handler = function(...)
      native.noteHook(written, ...)
      return written(...)
    end
  end
  if takesPrevious then
    handler = withPrevious(handler, handlers[name] or hooks.inherited(name), arities[name])
  end
  return handler
end

---@param name string
---@param handler function
local function install(name, handler)
  handlers[name], unary[name] = handler, arities[name] == 1 and not byKind[name] and handler or nil
end

---@param name string
---@param handler function
function hooks.hook(name, handler)
  declareForBreed(name)
  install(name, accepted(name, handler))
end

---Sets "mutt.turn" from inside "dog.turn", so that a later mod of "dog.turn" still changes mutts.
---@param name string
---@param handler function
function hooks.defaultHook(name, handler)
  declareForBreed(name)
  local own, shared = accepted(name, handler), inherits[name]
  if not shared then
    native.mistake("`" .. name .. "` is not a hook that a kind inherits", "use `hook` for it")
  end
  local kind, others = string.match(name, "^[^.]+"), handlers[shared] or hooks.inherited(shared)
  local chosen = runtime.remembering({}, function(other)
    while other and other ~= kind do
      other = parents[other]
    end
    return other and own or others
  end)
  install(shared, arities[shared] == 1 and function(entity)
    return chosen[entity.kind](entity)
  end or function(entity, ...)
    return chosen[entity.kind](entity, ...)
  end)
end

---@param name string
---@param handler function
function hooks.newHook(name, handler)
  hooks.declare(name, handler)
  hooks.hook(name, handler)
end

---Checks a call's argument count, and finds its handler.
---@param name string
---@param count integer how many arguments were given
---@param subject? any the first of them
---@return function? handler
---@return string? owner
function hooks.handlerFor(name, count, subject)
  if not arities[name] then
    name = nearest(name) or name
  end
  local arity = arities[name] or native.arity(name)
  if count ~= arity then
    local noun = arity == 1 and " argument" or " arguments"
    native.mistake("`" .. name .. "` takes " .. arity .. noun .. ", but got " .. count)
  end
  local cache = byKind[name] and native.caches[subject]
  if cache and cache.exists then
    name = byKind[name][cache.kind]
  end
  local handler = handlers[name]
  if handler then
    return handler, name
  end
  return hooks.resolve(name)
end

-- For hooks of one parameter and of two: by the hook's name, and then by the kind of its first argument, the handler.
---@type table<string, table<string, function|false>>[]
local routes = { {}, {} }
local caches = native.caches

---Fills `routes`. No handler changes after this.
function hooks.seal()
  for name, arity in pairs(arities) do
    if routes[arity] then
      routes[arity][name] = runtime.remembering({}, function(kind)
        return hooks.resolve(byKind[name] and byKind[name][kind] or name) or false
      end)
    end
  end
end

---@param name string
---@return any ...
function hooks.call(name, ...)
  -- Counting the arguments is slow, so the usual calls, with one or two that are not nil, take a short cut.
  local first, second, third = ...
  ---@type function?
  local handler = unary[name]
  if handler and first and second == nil then
    return handler(first)
  end
  local route = third == nil and routes[second == nil and 1 or 2][name]
  local cache = route and caches[first] --[[@as table?]]
  handler = route and cache and cache.exists and route[cache.kind] or nil
  if handler then
    if second == nil then
      return handler(first)
    end
    return handler(first, second)
  end
  handler = hooks.handlerFor(name, select("#", ...), first)
  if handler then
    return handler(...)
  end
end

---@param name string
---@param spec table
---@param handler function
function hooks.command(name, spec, handler)
  if type(spec) ~= "table" then
    native.mistake(
      "`command` needs its options before its function",
      'write command("name", { key = "k" }, ...)'
    )
  end
  native.command(name, spec)
  hooks.declare("command." .. name, spec.targets and 1 or 0)
  hooks.hook("command." .. name, handler)
  if spec.known then
    hooks.declare("known." .. name, 0)
    hooks.hook("known." .. name, spec.known)
    table.insert(hooks.learnable, { command = name, hook = "known." .. name })
  end
  if spec.targets then
    hooks.hasTargets[name] = true
    hooks.declare("targets." .. name, 0)
    hooks.hook("targets." .. name, spec.targets)
  end
end

---@return string? names the commands whose `known` hook says no, separated by spaces
function hooks.unknownCommands()
  local names
  for _, entry in ipairs(hooks.learnable) do
    if not runtime.turn.ask(entry.hook) then
      names = names and names .. " " .. entry.command or entry.command
    end
  end
  return names
end

---@param name string
---@param spec table
---@param handler function
function hooks.condition(name, spec, handler)
  native.condition(name, spec)
  hooks.declare("condition." .. name, 0)
  hooks.hook("condition." .. name, handler)
end

-- The hooks of every game, with their arities. A kind's hooks are declared with the kind.
for _, name in ipairs({ "build", "check", "prepare", "start", "finish", "deal" }) do
  hooks.declare("level." .. name, 0)
end
for _, name in ipairs({ "status", "describe", "focus", "visible", "danger", "overlay" }) do
  hooks.declare("view." .. name, 0)
end
hooks.declare("turn.command", 1)
hooks.declare("turn.end", 0)
hooks.declare("cell.enter", 1)
hooks.declare("program.finish", 2)
hooks.declare("solve.estimate", 0)
hooks.declare("solve.key", 0)
hooks.declare("bot.choose", 0)
