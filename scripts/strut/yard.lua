-- Setting up a yard, and what makes one fit to play.

local rules = require("lib.rules")

---Places what the level asks for, and judges it.
---@return number? quality 1 for a fair yard, less for a cramped one, nil if the catnip is walled off
local function draw()
  for _, amount in ipairs(level.amounts) do
    local cat = amount.kind == "dog" and world.first("cat") or nil
    level.scatter(amount.kind, amount.count, cat, params.dog.room)
  end
  local cat = world.first("cat")
  if not (cat and world.first("catnip")) then
    return 1 -- "level.check" has the words for this
  end
  local steps, dog = cat:stepsToCatnip(), cat:nearest("dog")
  if not steps then
    return nil
  end
  local room = dog and cat:distanceTo(dog) or params.dog.room
  return math.min((steps + 1) / (params.leastSteps + 1), 1) * math.min((room + 1) / (params.dog.room + 1), 1)
end

hook("level.build", function()
  -- A large board gets fewer tries, since each takes longer and nearly all are fair.
  local tries = math.max(4, math.min(300, math.floor(400000 / (world.width * world.height))))
  -- So does a large pack.
  for _, amount in ipairs(level.amounts) do
    tries = amount.kind == "dog"
        and amount.count > 100
        and math.min(tries, 4 + math.floor(20000 / amount.count))
      or tries
  end
  if #level.amounts > 0 and not level.bestOf(tries, draw) then
    level.problem(
      "the cat could not walk to the catnip in any draw of this yard",
      "place fewer trees and fences"
    )
  end
end)

---@param dog Dog
---@return boolean
local function isOnScenery(dog)
  return #world.at(dog, "tree") + #world.at(dog, "fence") + #world.at(dog, "catnip") > 0
end

hook("level.check", function()
  if #level.amounts > 0 and #world.all() == 0 then
    return -- no draw was kept, and "level.build" has said so
  end
  rules.exactlyOne("cat", "C")
  rules.exactlyOne("catnip", "N")
  local numbered = {}
  for count, dog in ipairs(world.all("dog")) do
    if numbered[dog.number] then
      level.problem(
        "there are two dogs with the number " .. dog.number,
        "use `D` for the lowest free number",
        dog
      )
    elseif count == params.dog.most + 1 then
      level.problem(
        "a yard holds at most " .. params.dog.most .. " dogs",
        "use fewer, or raise `dog: { most }`",
        dog
      )
    elseif #world.at(dog, "animal") > 1 or isOnScenery(dog) then
      level.problem("this dog shares its cell", "give it a cell of its own", dog)
    end
    numbered[dog.number] = true
  end
end)

hook("level.prepare", function(previous)
  previous()
  if memory.lives and not level.sets("lives") then
    world.first("cat").lives = memory.lives
  end
  for _, dog in ipairs(world.all("dog")) do
    if dog.action == "sleeping" or dog.skip > 0 then
      dog:sleep(dog.skip > 0 and dog.skip or params.dog.nap)
    end
  end
end)

hook("level.finish", function()
  memory.lives = world.first("cat").lives
end)

hook("solve.estimate", function()
  local steps = world.first("cat"):stepsToCatnip()
  if steps then
    return steps
  end
  return false, "the catnip cannot be reached"
end)

-- Points, the streak and the last response have no say in who wins, so they are left out.
hook("solve.key", function()
  local cat = world.first("cat")
  local parts = {
    cat.location,
    cat.lives,
    cat.attitude == "panic" and "!" or "",
    cat.meowRest,
    cat.hissRest,
    cat.clawRest,
  }
  for _, dog in ipairs(world.all("dog")) do
    parts[#parts + 1] = dog.location .. dog.demeanor .. dog.skip
  end
  return table.concat(parts, " ")
end)
