-- What makes a dungeon fit to play, how a random one is dug, and what the solver needs to know.

local rules = require("lib.rules")

---@param x integer
---@param y integer
---@return boolean
local function isEmpty(x, y)
  local room = world.location(x, y)
  return room ~= nil and #world.at(room) == 0
end

---@param name string
---@param x integer
---@param y integer
---@param fields? table
local function put(name, x, y, fields)
  world.spawn(name, world.location(x, y) or "", fields)
end

---@param y integer
---@param first integer
---@param last integer
---@return integer? x a random empty room between two columns, in either order
local function emptyRoom(y, first, last)
  local rooms = {}
  for x = math.min(first, last), math.max(first, last) do
    rooms[#rooms + 1] = isEmpty(x, y) and x or nil
  end
  return #rooms > 0 and rooms[math.random(#rooms)] or nil
end

---@param x integer
---@return integer wall the end of the floor that is further from this column
local function farWall(x)
  return 2 * x <= world.width and world.width or 1
end

-- A random dungeon can always be won, because it is dug along its own solution. On each floor a sword
-- lies on the near side of the one monster that guards the stairs. The rest is there to tempt.

---@param y integer
---@param entry integer
---@return integer exit the column of the stairs down
local function digFloor(y, entry)
  local wall = farWall(entry)
  local onward = wall > entry and 1 or -1
  local exit = wall - onward * math.random(0, 1)
  local guard = exit - onward * math.random(1, 2)
  put("stairs", exit, y, { leads = "down" })
  put("stairs", exit, y + 1, { leads = "up" })
  local sword = (guard - entry) * onward > 0 and emptyRoom(y, world.width + 1 - wall, guard - onward)
  if sword then
    put("monster", guard, y)
    put("sword", sword, y)
  end
  if exit ~= wall then
    put(math.random(2) == 1 and "monster" or "sword", wall, y)
  end
  return exit
end

---@param entry integer
local function digLair(entry)
  local y, wall = world.height, farWall(entry)
  put("prize", wall, y)
  put("boss", wall > entry and wall - 1 or wall + 1, y)
  put("sword", emptyRoom(y, 1, world.width) or entry, y)
  -- With hands to spare, the stones may lie anywhere. Otherwise they must be close to the boss.
  local floor = params.carry >= 2 and math.random(world.height) or y
  floor = emptyRoom(floor, 1, world.width) and floor or y
  put("stones", emptyRoom(floor, 1, world.width) or entry, floor)
end

hook("level.build", function(previous)
  if not level.isDrawn and (world.width < 6 or params.carry < 2) then
    level.problem(
      "a random dungeon needs a width of at least 6, and `carry` of at least 2",
      "raise them, or draw a map"
    )
  elseif not level.isDrawn then
    local x = math.random(2)
    put("hero", x, 1)
    for y = 1, world.height - 1 do
      x = digFloor(y, x)
    end
    digLair(x)
  end
  previous()
end)

---@param stairs AnyEntity
local function checkStairs(stairs)
  local isDown = stairs.leads == "down"
  local landing = world.step(stairs, isDown and "S" or "N")
  local other = landing and world.at(landing, "stairs")[1]
  if not other or other.leads == stairs.leads then
    local fix = isDown and "put `<` in the room below" or "put `>` in the room above"
    level.problem("these stairs " .. stairs.leads .. " have no other end", fix, stairs)
  end
end

hook("level.check", function()
  if not level.isDrawn and #world.all() == 0 then
    return -- "level.build" has said why
  end
  rules.exactlyOne("hero", "H")
  if not world.first("prize") then
    level.problem("this level has no prize", "put a `P` on the map")
  end
  for _, stairs in ipairs(world.all("stairs")) do
    if stairs.kind == "stairs" then
      checkStairs(stairs)
    end
  end
end)

hook("solve.estimate", function()
  local hero = world.first("hero")
  local prize = hero:nearest("prize")
  return prize and hero:distanceTo(prize) + 1 or 0
end)

-- One sword is as good as another, and what has been seen changes nothing.
hook("solve.key", function()
  local hero = world.first("hero")
  local parts = { hero.location, #hero:items("sword"), #hero:items("stones") }
  parts[#parts + 1] = world.at(hero, "foe")[1] and hero.cameFrom or ""
  for _, name in ipairs({ "item", "foe" }) do
    for _, thing in ipairs(world.all(name)) do
      parts[#parts + 1] = thing.location
    end
  end
  return table.concat(parts, " ")
end)
