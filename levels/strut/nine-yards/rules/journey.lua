-- Fish and points, and the tale of a run: yard by yard, and in one line to share.

local YARDS = 9

newParams({ points = { fish = 250, unseen = 300, life = 500 } })

kind("fish", { token = "f", color = "cyan", emoji = "🐟" })

hook("fish.visit", function(fish, visitor)
  if visitor:is("cat") then
    fish:remove()
    store.fish = (store.fish or 0) + 1
    award(params.points.fish)
    say("A fish! +" .. params.points.fish)
  end
end)

hook("dog.bark", function(_, _, previous)
  store.wasSeen = true
  previous()
end)

-- A dog that a noise has angered sees the cat without barking.
---@param dog Mutt
hook("mutt.turn", function(dog, previous)
  if not store.wasSeen and dog.demeanor == "angry" and dog:sees(world.first("cat")) then
    store.wasSeen = true
  end
  previous()
end)

---@param hasCrossed boolean
local function noteYard(hasCrossed)
  local isUnseen = hasCrossed and not store.wasSeen
  memory.yards = memory.yards or {}
  table.insert(memory.yards, {
    Yard = level.number,
    Turns = world.turn + 1,
    Bites = store.bites or 0,
    Fish = store.fish or 0,
    Unseen = isUnseen and "yes" or "no",
  })
  if isUnseen then
    award(params.points.unseen)
    say("No dog saw you. +" .. params.points.unseen)
  end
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
  run = first > 1 and run .. " from yard " .. first or run
  local score = tostring(world.score):gsub("(%d)(%d%d%d)$", "%1,%2")
  local form = "Nine Yards %s  %d/%d  %d %s  %d fish  %s"
  return form:format(run, crossed, YARDS, lives, lives == 1 and "life" or "lives", fish, score)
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

local Cat = extend("cat")
local loseLife = Cat.loseLife

function Cat:loseLife()
  store.bites, store.wasSeen = (store.bites or 0) + 1, true
  loseLife(self)
  if self.lives <= 0 then
    noteYard(false)
    tell(#memory.yards - 1)
  end
end

hook("level.finish", function(previous)
  previous()
  noteYard(true)
  if level.number == YARDS then
    local points = params.points.life * world.first("cat").lives
    award(points)
    say("Lives to spare: +" .. points)
    tell(#memory.yards)
  end
end)
