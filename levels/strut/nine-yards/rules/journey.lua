-- What crossing a yard earns, and the tale of a run: yard by yard, and in one line to share.

local noise = require("noise")
local purse = require("purse")

newParams({ night = 1, points = { unseen = 300, par = 200, life = 500 } })

---@param hasCrossed boolean
local function noteYard(hasCrossed)
  memory.yards = memory.yards or {}
  table.insert(memory.yards, {
    Yard = level.number,
    Turns = world.turn + 1,
    Bites = store.bites or 0,
    Fish = store.fish or 0,
    Unseen = hasCrossed and not store.wasSeen and "yes" or "no",
  })
end

---@param crossed integer in this run, which may not have begun in the first yard
---@return string
local function lineToShare(crossed)
  local fish, lives = 0, math.max(0, world.first("cat").lives)
  for _, yard in ipairs(memory.yards) do
    fish = fish + yard.Fish
  end
  local year, month, day = level.seed:match("^(20%d%d)([01]%d)([0-3]%d)$")
  local run = year and year .. "-" .. month .. "-" .. day or "seed " .. level.seed
  local first = memory.yards[1].Yard
  run = (params.night > 1 and "night " .. params.night .. " " or "") .. run
  run = first > 1 and run .. " from yard " .. first or run
  local score = tostring(world.score):gsub("(%d)(%d%d%d)$", "%1,%2")
  local form = "Nine Yards %s  %d/%s  %d %s  %d fish  %s"
  return form:format(
    run,
    crossed,
    level.count or "many",
    lives,
    lives == 1 and "life" or "lives",
    fish,
    score
  )
end

---@param crossed integer
local function tell(crossed)
  local lines = {}
  for index, heading in ipairs({ "Yard", "Turns", "Bites", "Fish", "Unseen" }) do
    lines[index] = string.format("%-6s", heading)
    for _, yard in ipairs(memory.yards) do
      lines[index] = lines[index] .. string.format("%4s", yard[heading])
    end
  end
  say(table.concat(lines, "\n") .. "\n" .. lineToShare(crossed))
end

---@class Cat
local Cat = extend("cat")
local loseLife = Cat.loseLife

function Cat:loseLife()
  store.bites = (store.bites or 0) + 1
  loseLife(self)
  if self.lives <= 0 then
    noteYard(false)
    tell(#memory.yards - 1)
  end
end

hook("level.finish", function(previous)
  previous()
  noteYard(true)
  if not store.wasSeen then
    award(params.points.unseen)
    purse.add(1)
    say("No dog saw you. +" .. params.points.unseen .. ", and a fish.")
  end
  local pars = noise.parsOf(level, store.isLoud)
  local par = not store.wasSeen and pars.unseen or pars.par or 0
  if world.turn < par and not store.bites then
    award(params.points.par)
    say("Unhurt, within " .. par .. " turns. +" .. params.points.par)
  end
  purse.keep()
  if level.number == level.count then
    local points = params.points.life * world.first("cat").lives
    award(points)
    say("Lives to spare: +" .. points)
    tell(#memory.yards)
  end
end)
