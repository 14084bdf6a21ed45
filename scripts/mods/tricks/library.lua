-- What tricks have in common. A mod that needs `tricks` gets this table from require("tricks").
--
-- The cat knows the tricks that the level lists in `params.tricks`, and those that it has learnt in this run. It can
-- use each once in a level, or twice if it is listed twice.

newParams({ tricks = {} })

-- The solver asks in every position which tricks are known. This field lets the usual answer, none, be a quick one.
---@class Cat
---@field hasTricks boolean
extend("cat", { fields = { hasTricks = true }, help = {} })

---@class Trick
---@field key? string
---@field help string
---@field cost? integer its price in fish, in Nine Yards; by default 2
---@field reach? integer for the solver: the most steps that it moves the cat, or 0 if it opens no way at all
---@field targets? fun(cat: Cat): Place[]

local tricks = {}

---@type table<string, Trick>
tricks.byName = {}
---@type string[] in the order in which they were added
tricks.names = {}

local NONE = {}

---@param list string[]
---@param name string
---@return integer
local function timesListed(list, name)
  local times = 0
  for _, listed in ipairs(list) do
    times = listed == name and times + 1 or times
  end
  return times
end

---@param name string
---@return integer
local function timesGranted(name)
  return timesListed(params.tricks, name) + timesListed(memory.tricks or NONE, name)
end

---@param name string
---@return boolean
function tricks.knows(name)
  return timesGranted(name) > 0
end

---@return string[] names
function tricks.known()
  local known = {}
  for _, list in ipairs({ params.tricks, memory.tricks or NONE }) do
    for _, name in ipairs(list) do
      known[#known + 1] = tricks.byName[name] and timesListed(known, name) == 0 and name or nil
    end
  end
  return known
end

---Declares a trick: a command that the cat has only while it knows the trick.
---@param name string
---@param trick Trick
---@param perform fun(cat: Cat, target: Location)
function tricks.add(name, trick, perform)
  tricks.byName[name] = trick
  table.insert(tricks.names, name)
  local function ready()
    local obstacle = call("trick.obstacle", name)
    if obstacle then
      refuse(obstacle)
    end
    return world.first("cat")
  end
  command(name, {
    key = trick.key,
    help = trick.help,
    known = function()
      return world.first("cat").hasTricks and timesGranted(name) > 0
    end,
    targets = trick.targets and function()
      return trick.targets(ready())
    end,
  }, function(...)
    local cat = ready()
    call("trick.pay", name)
    perform(cat, (...))
  end)
end

---For `targets`: looks each way from the cat, and lists the cells that `pick` returns.
---@param cat Cat
---@param pick fun(near: Location, beyond: Location?): any
---@return Location[]
function tricks.around(cat, pick)
  local places = {}
  for _, way in ipairs({ "N", "E", "S", "W" }) do
    local near = world.step(cat, way)
    places[#places + 1] = near and pick(near, world.step(near, way)) or nil
  end
  return places
end

---@param place Location
---@param kinds string[]
---@return Entity? thing the first there of one of those kinds
function tricks.find(place, kinds)
  for _, name in ipairs(kinds) do
    local thing = world.at(place, name)[1]
    if thing then
      return thing
    end
  end
end

---@param place Location
---@return boolean whether nothing is there but the ground
function tricks.isBare(place)
  return #world.at(place) == #world.at(place, "path")
end

---@param name string
---@return integer
local function usesLeft(name)
  return timesGranted(name) - (store.tricksUsed and store.tricksUsed[name] or 0)
end

-- Why a known trick cannot be used just now, or nil if it can.
newHook("trick.obstacle", function(name)
  return usesLeft(name) <= 0 and "You have no " .. name .. " left in this yard." or nil
end)

newHook("trick.pay", function(name)
  store.tricksUsed = store.tricksUsed or {}
  store.tricksUsed[name] = (store.tricksUsed[name] or 0) + 1
end)

-- A known trick as the status line lists it, or nil to leave it out.
newHook("trick.label", function(name)
  return usesLeft(name) > 1 and name .. " x" .. usesLeft(name) or usesLeft(name) == 1 and name or nil
end)

-- The cat knows it for the rest of the run. This can be the hook of a question.
newHook("trick.learn", function(name)
  if tricks.byName[name] then
    memory.tricks = memory.tricks or {}
    table.insert(memory.tricks, name)
    world.first("cat").hasTricks = true
    say("You have learnt a trick: " .. name .. ".")
  end
end)

hook("cat.ready", function(_, previous)
  local ready = previous()
  for _, name in ipairs(tricks.known()) do
    ready[#ready + 1] = call("trick.label", name)
  end
  return ready
end)

hook("level.prepare", function(previous)
  previous()
  world.first("cat").hasTricks = #tricks.known() > 0
end)

hook("level.check", function(previous)
  previous()
  for _, name in ipairs(params.tricks) do
    if not tricks.byName[name] then
      local fix = "use one of: " .. table.concat(tricks.names, ", ")
      level.problem("there is no trick called `" .. tostring(name) .. "`", fix, "tricks")
    end
  end
end)

-- A trick may lead through what a walk goes round. Nothing is assumed of one that does not give its `reach`.
hook("solve.estimate", function(previous)
  local reach = 0
  for _, name in ipairs(world.first("cat").hasTricks and tricks.known() or NONE) do
    reach = math.max(reach, tricks.byName[name].reach or math.huge)
  end
  if reach == 0 then
    return previous()
  end
  return math.ceil(world.first("cat"):distanceTo(world.first("catnip")) / reach)
end)

return tricks
