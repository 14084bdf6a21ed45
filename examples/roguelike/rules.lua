-- A roguelike: rooms behind doors, a field of view, a bag, and a hero who goes down from floor to floor.

kind("wall", { token = "#", color = "#af875f", blocks = true, scenery = true })
kind("door", { token = "+", color = "orange", opaque = true, scenery = true })
kind("stairs", { token = ">", color = "white" })
kind("lamp", { is = "stairs", token = "&", color = "yellow" })

-- A creature blocks only other creatures, so that an item can be dropped at its feet.
local Creature = kind("creature", { moves = true, blocks = { "creature" }, fields = { life = 1, power = 1 } })
kind("hero", { is = "creature", token = "@", color = "white", fields = { life = 14, power = 2 } })
-- `goal` is where it last saw the hero, and `aim` where it is about to strike. "" is nowhere.
kind("monster", { is = "creature", fields = { speed = 1, goal = "", aim = "" } })
kind("rat", { is = "monster", token = "r", color = "brown", fields = { life = 3 } })
kind("bat", { is = "monster", token = "b", color = "magenta", fields = { life = 2, speed = 2 } })
kind("slinger", { is = "monster", token = "s", color = "green", fields = { life = 4 } })
kind("ogre", { is = "monster", token = "O", color = "red", fields = { life = 12, power = 5 } })

kind("item", { fields = { help = "", heals = 0, sharpens = 0 } })
kind("potion", { is = "item", token = "!", color = "magenta", fields = { help = "+7 life", heals = 7 } })
kind("whetstone", { is = "item", token = "/", color = "blue", fields = { help = "+1 power", sharpens = 1 } })
kind("scroll", { is = "item", token = "?", color = "cyan", fields = { help = "vanish to somewhere far" } })
kind("bomb", { is = "item", token = "*", color = "red", fields = { help = "4 damage to all in sight" } })

---@param damage integer
function Creature:hurt(damage)
  self.life = math.max(self.life - damage, 0)
  self:shout("-" .. damage)
  if self.life == 0 and self:is("hero") then
    lose("You die in the dark.")
  elseif self.life == 0 then
    say("The " .. self.kind .. " dies.")
    award(10 * self.power)
    self:remove()
  end
end

---@param other Entity
function Creature:sees(other)
  return self:distanceTo(other) <= params.sight and self:canSee(other)
end

-- A floor is four by three rooms. Each opens to the east, the south or both, so all are joined.
local function buildRooms()
  local doors = {}
  for left = 1, 19, 6 do
    for top = 1, 11, 5 do
      local roll = math.random(3)
      doors[world.location(left + 6, top + math.random(4))] = left < 19 and (top == 11 or roll ~= 1)
      doors[world.location(left + math.random(5), top + 5)] = top < 11 and (left == 19 or roll ~= 2)
    end
  end
  for x = 1, world.width do
    for y = 1, world.height do
      local place = assert(world.location(x, y))
      if x % 6 == 1 or y % 5 == 1 then
        world.spawn(doors[place] and "door" or "wall", place)
      end
    end
  end
end

hook("level.build", function()
  if not level.isDrawn then
    buildRooms()
    -- A hero from the floor above takes this one's place. This one plays if you start here, as `check` does.
    level.scatter("hero", 1)
    local hero = world.first("hero")
    hero.life, hero.power = hero.life * level.number, level.number + 1
    for _, amount in ipairs(level.amounts) do
      local distance = world.inherits(amount.kind, "stairs") and 12 or 5
      level.scatter(amount.kind, amount.count, hero, distance)
    end
  end
end)

local function remember()
  store.seen = store.seen or {}
  for _, place in ipairs(world.first("hero"):visibleCells(params.sight)) do
    store.seen[place] = true
  end
end
hook("level.start", remember)
hook("turn.end", remember)
hook("view.visible", function()
  return world.first("hero"):visibleCells(params.sight), store.seen
end)

command("wait", { key = ".", help = "stand still" }, function() end)
command("descend", { key = { "enter", ">" }, help = "take the stairs" }, function()
  local hero = world.first("hero")
  if not world.at(hero, "stairs")[1] then
    refuse("There are no stairs here.")
  end
  hero:carryOver()
  award(100)
  win()
end)

hook("door.visit", function(door)
  door.opaque = false
end)
hook("door.look", function(door, look)
  look.token = door.opaque and "+" or "'"
end)
hook("item.visit", function(item, visitor)
  if visitor:is("hero") and #visitor:items() < params.bag then
    visitor:hold(item)
    say("You pick up a " .. item.kind .. ".")
  elseif visitor:is("hero") then
    say("Your bag is too full for the " .. item.kind .. ".")
  end
end)

local function bag()
  local options = {}
  for _, item in ipairs(world.first("hero"):items()) do
    table.insert(options, { item.kind, item.help })
  end
  return #options > 0 and options or refuse("Your bag is empty.")
end

command("drop", { key = "d", help = "make room in the bag", free = true, targets = bag }, function(word)
  local hero = world.first("hero")
  hero:items(word)[1]:moveTo(hero)
end)
command("use", { key = "i", help = "open the bag", targets = bag }, function(word)
  local hero = world.first("hero")
  local item = hero:items(word)[1]
  hero.life, hero.power = hero.life + item.heals, hero.power + item.sharpens
  if item:is("scroll") then
    hero:moveTo(world.randomFreeCell(hero, 10) or hero)
  end
  for _, monster in ipairs(world.all("monster")) do
    if item:is("bomb") and hero:sees(monster) then
      monster:hurt(4)
    end
  end
  item:remove()
end)

local KEYS =
  { north = { "k", "up" }, east = { "l", "right" }, south = { "j", "down" }, west = { "h", "left" } }
KEYS.northwest, KEYS.northeast, KEYS.southwest, KEYS.southeast = "y", "u", "b", "n"
for way, keys in pairs(KEYS) do
  command(way, { key = keys, help = "step or hit" }, function()
    local hero = world.first("hero")
    local monster = world.at(world.step(hero, way) or hero, "monster")[1]
    if monster then
      monster:hurt(hero.power)
    elseif not hero:move(way) then
      refuse("That is a wall.")
    end
  end)
end

hook("monster.turn", function(monster)
  local hero = world.first("hero")
  monster.goal = hero:sees(monster) and hero.location or monster.goal
  if monster.aim ~= "" then -- the blow that an ogre has shown, wherever the hero is by now
    for _, victim in ipairs(world.at(monster.aim, "creature")) do
      victim:hurt(monster.power)
    end
    monster.aim = ""
  elseif monster:is("ogre") and monster:isNear(hero) then
    monster.aim = hero.location
    say("The ogre raises its club.")
  elseif monster:isNear(hero) or (monster:is("slinger") and hero:sees(monster)) then
    say("The " .. monster.kind .. " hits you.")
    hero:hurt(monster.power)
    monster.skip = monster:is("slinger") and 1 or 0
  elseif monster.goal ~= "" then
    for _ = 1, monster.speed do
      monster:walkToward(monster.goal)
    end
  end
end)
hook("monster.look", function(monster, look)
  look.note = monster.life .. " life"
end)

hook("view.overlay", function()
  for _, ogre in ipairs(world.all("ogre")) do
    if ogre.aim ~= "" then
      paint(ogre.aim, { background = "red", note = "an ogre strikes here next" })
    end
  end
end)
hook("view.status", function()
  local hero = world.first("hero")
  status("Life", hero.life, hero.life <= 5 and "red" or "green")
  status("Power", hero.power)
  status("Bag", #hero:items() .. " of " .. params.bag)
end)

hook("solve.estimate", function()
  return (world.first("hero"):walkingDistanceTo(assert(world.first("stairs"))) or 0) + 1
end)
