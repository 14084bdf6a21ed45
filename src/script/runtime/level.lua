-- Laying out a level: the `level` table, and the order of its hooks.
local native, runtime = ...

local hooks, turn, entities = runtime.hooks, runtime.turn, runtime.entities

local level = { sets = native.levelSets, problem = native.levelProblem }
runtime.level = level

---@param kind string
---@param count integer
---@param awayFrom? string|table
---@param distance? integer
function level.scatter(kind, count, awayFrom, distance)
  local hasSpawnHook = hooks.resolve(tostring(kind) .. ".spawn") ~= nil
  for _, entity in ipairs(native.scatter(kind, count, awayFrom, distance, hasSpawnHook)) do
    entities.announceSpawn(entity)
  end
end

---@param tries integer
---@param draw fun(): number?
---@return boolean
function level.bestOf(tries, draw)
  local bestQuality, bestDice = -math.huge, nil
  for _ = 1, tries do
    local takeBack, trial, dice = turn.checkpoint(), native.beginTrial()
    local quality = draw()
    if quality and quality >= 1 then
      native.endTrial(trial, true)
      return true
    end
    native.endTrial(trial, false)
    takeBack()
    if quality and quality > bestQuality then
      bestQuality, bestDice = quality, dice
    end
  end
  if bestDice then
    -- Replay the best trial: the same state of the dice gives the same layout.
    local trial = native.beginTrial(bestDice)
    draw()
    native.endTrial(trial, true)
  end
  return bestDice ~= nil
end

hooks.handlers["level.build"] = function()
  for _, amount in ipairs(level.amounts) do
    level.scatter(amount.kind, amount.count)
  end
end

---@param admitTravellers? fun() brings in the entities that the level before has carried over
function runtime.layOut(admitTravellers)
  for _, entity in ipairs(entities.withHook("spawn")) do
    entities.announceSpawn(entity)
  end
  turn.phase("level.build")
  if admitTravellers then
    admitTravellers()
  end
  turn.phase("level.check")
  if not native.hasProblems() then
    turn.phase("level.prepare")
    turn.phase("level.start")
  end
end
