-- A turn runs the command, then each entity that existed at the start of the turn, then "turn.end". After
-- each of these steps, the emitted hooks run in FIFO order. Winning or losing skips the rest.
local native, runtime = ...

local hooks, lists = runtime.hooks, native.lists
local handlers, select, unpack = hooks.handlers, select, table.unpack

local endCommand = native.keepsEvents and native.endCommand

local MAX_REACTIONS = 10000
-- The key of the cached actors in `lists`, the cache of `world.all`. No script can use this key.
local ACTORS = {}

local turn = {}
runtime.turn = turn

-- The queue of emitted hooks. `isEventful` is set when a hook is queued or the level ends, so that the loop
-- over actors tests only one flag.
local queue, queued, reacted, isEventful = {}, 0, 0, false
---@type "won"|"lost"|nil
local outcome = nil

---The entities that act in this turn, in order, each with its cache and the name of its hook. `player` is the
---player's cache, whether or not the player is in the list.
---@alias Actors { entities: table[], caches: table[], hooks: string[], player: table }
---@type Actors
local actors = { entities = {}, caches = {}, hooks = {}, player = {} }
-- The hook that the engine called last, for errors that have no line: its name, or an index in `actors`.
---@type string|integer|nil
local running = nil
-- The target that the player has chosen.
---@type string?
local chosenTarget = nil

---@return boolean isOver
local function react()
  while reacted < queued and not outcome do
    reacted = reacted + 1
    local reaction = queue[reacted]
    running = reaction.name
    reaction.handler(unpack(reaction, 1, reaction.count))
  end
  isEventful = outcome ~= nil
  return isEventful
end

---Calls a hook that has no parameters, and then the hooks that it emitted.
---@param name string
local function phase(name)
  local handler = handlers[name]
  if handler then
    running = name
    handler()
  end
  if isEventful then
    react()
  end
end

-- For each kind that takes turns, its handlers.
---@type table<string, { act: function, idle: function, sitOut: function, name: string }>
local roles = {}

---@param _ table
local function stayAway(_) end

---The function that runs an entity's next turn. It is cached with the entity until `skip` changes.
---@param cache table
---@return fun(entity: table)
function runtime.nextTurn(cache)
  if not cache.exists then
    return stayAway
  end
  local role = roles[cache.kind]
  return cache.skip > 0 and role.sitOut or role.act
end

local NO_PLAYER = { skip = 0 }
-- The player's `skip` counts down in the command phase, so a `skip` set during a turn starts next turn.
local isSittingOut = false
-- Replaces the player's cache in `actors.caches`, so that the player's `skip` is not decremented twice.
local PLAYERS_TURN = {
  ["#turn"] = function(player)
    if player.exists then
      return roles[player.kind][isSittingOut and "idle" or "act"](player)
    end
  end,
}

---@return Actors
local function listActors()
  local player = native.player()
  local listed = { entities = native.ofKinds(roles), caches = {}, hooks = {} }
  for index, entity in ipairs(listed.entities) do
    listed.caches[index] = entity == player and PLAYERS_TURN or entity["#cache"]
    listed.hooks[index] = roles[entity.kind].name
  end
  listed.player = player and player["#cache"] or NO_PLAYER
  lists[ACTORS] = listed
  return listed
end

---Runs the wait command for a player who sits out, so that rules hooked to the command still apply.
---@param mayWait boolean
local function sitOutCommand(mayWait)
  local player, wait = native.player(), native.waitCommand()
  player.skip = player.skip - 1
  native.say("You sit this turn out.")
  if wait and mayWait then
    handlers["turn.command"](wait)
  end
end

---@param command? string nil if the player sits out, and the rules have refused a wait
local function playOut(command)
  actors = lists[ACTORS] or listActors()
  local entities, caches = actors.entities, actors.caches
  running, isSittingOut = "turn.command", actors.player.skip > 0
  if isSittingOut then
    sitOutCommand(command ~= nil)
  else
    handlers["turn.command"](command --[[@as string]])
  end
  if isEventful and react() then
    return
  elseif endCommand then
    endCommand()
  end
  for index = 1, #entities do
    running = index
    caches[index]["#turn"](entities[index])
    if isEventful and react() then
      return
    end
  end
  phase("turn.end")
end

---@param command? string
---@param target? string
function turn.play(command, target)
  chosenTarget = target
  playOut(command)
  if outcome == "won" then
    turn.callAfterEnd("level.finish")
  end
end

---Runs the hooks that were emitted outside a turn. No entity takes a turn.
function turn.settle()
  if react() and outcome == "won" then
    turn.callAfterEnd("level.finish")
  end
end

---Runs a free command, or gives the answer to a question to its hook.
---@param name string
function turn.withoutTurn(name, ...)
  turn.ask(name, ...)
  turn.settle()
end

---Calls a hook after the level is over. The hook cannot change the outcome.
---@param name string
function turn.callAfterEnd(name, ...)
  reacted, outcome = queued, outcome or "lost"
  turn.ask(name, ...)
end

turn.phase = phase

---@param name string
---@return any ...
function turn.ask(name, ...)
  running = name
  return hooks.call(name, ...)
end

function turn.reset()
  if queued > 0 then
    queue, queued, reacted = {}, 0, 0
  end
  isEventful, outcome, running = false, nil, nil
end

---@return string?
function turn.running()
  if type(running) == "number" then
    return actors.hooks[running]
  end
  return running --[[@as string?]]
end

---@return userdata? callers the stack frames that emitted the running hook
function turn.emitter()
  local reaction = queue[reacted]
  return reaction and reaction.name == running and reaction.callers or nil
end

---Returns a function that rolls back the hook queue and the outcome, for a discarded trial.
---@return fun()
function turn.checkpoint()
  local queuedBefore, outcomeBefore = queued, outcome
  return function()
    queued, outcome = queuedBefore, outcomeBefore
  end
end

---@param kinds string[]
function turn.assignRoles(kinds)
  for _, kind in ipairs(kinds) do
    local act, name = hooks.resolve(kind .. ".turn")
    local idle, idleName = hooks.resolve(kind .. ".idle")
    name, act, idle = name or idleName, act or stayAway, idle or stayAway
    local function sitOut(entity)
      entity.skip = entity.skip - 1
      idle(entity)
    end
    roles[kind] = name and { act = act, idle = idle, sitOut = sitOut, name = name }
  end
end

---@param name string
---@param handler function
function turn.enqueue(name, handler, ...)
  if queued == MAX_REACTIONS then
    native.mistake(
      "one turn may raise at most " .. MAX_REACTIONS .. " hooks, and `" .. name .. "` is one more",
      "look for hooks that emit each other without end"
    )
  end
  queued, isEventful = queued + 1, true
  queue[queued] = { name = name, handler = handler, count = select("#", ...), ... }
end

---@param name string
function turn.emit(name, ...)
  local callers = native.callers()
  local handler, owner = hooks.handlerFor(name, select("#", ...), (...))
  if handler then
    turn.enqueue(owner, handler, ...)
    queue[queued].callers = callers
  end
end

---@param result "won"|"lost"
---@return fun(message?: string)
local function ending(result)
  return function(message)
    if not outcome then
      native.finish(result == "won")
      outcome, isEventful = result, true
      if message then
        native.say(message)
      end
    end
  end
end

turn.win, turn.lose = ending("won"), ending("lost")

---@param reason string
function turn.refuse(reason)
  if type(reason) ~= "string" then
    native.mistake("`refuse` needs a reason to show the player", 'write refuse("Not now.")')
  end
  error(setmetatable({ reason }, runtime.Refusal))
end

-- Caches the hook name of each command, to avoid a concatenation per turn.
local hookOf = runtime.remembering({}, function(command)
  return "command." .. command
end)

---@param command string
handlers["turn.command"] = function(command)
  local name = hookOf[command]
  running = name
  if hooks.hasTargets[command] then
    return handlers[name](chosenTarget or turn.refuse(command .. " needs a target."))
  end
  return (handlers[name] or hooks.handlerFor(name, 0))()
end
