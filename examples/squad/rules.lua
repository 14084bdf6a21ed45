-- A tactics game: move each soldier of a squad, fire, and end the round. The beetles show what they will do.

local WAYS = { "N", "E", "S", "W" }
local OPPOSITE = { N = "S", E = "W", S = "N", W = "E" }

kind("rock", { token = "#", color = "gray", blocks = true, scenery = true })
kind("pit", { token = "~", color = "#5f87af", background = "#080808", blocks = true, scenery = true })

-- The `cost` of a unit makes beetles walk around one another, where they would otherwise queue.
local Unit =
  kind("unit", { moves = true, blocks = true, cost = 4, fields = { life = 3, power = 1, range = 1 } })
kind("pump", { is = "unit", token = "P", color = "cyan", fields = { life = 2 } })
kind("soldier", { is = "unit", color = "white", fields = { steps = 0, loaded = true, pulls = false } })
kind("rifle", { is = "soldier", token = "R", fields = { range = 9 } })
kind("hammer", { is = "soldier", token = "H", fields = { power = 2 } })
kind("grapple", { is = "soldier", token = "G", fields = { range = 9, power = 0, pulls = true } })
kind("pest", { is = "unit", color = "red" })
kind("nest", { is = "pest", token = "n", color = "magenta", fields = { life = 4 } })
kind("beetle", { is = "pest", token = "b", fields = { aim = oneOf("nowhere", "N", "E", "S", "W") } })
kind("stag", { is = "beetle", token = "B", fields = { life = 5, power = 2 } })
kind("spitter", { is = "beetle", token = "s", color = "orange", fields = { life = 2, range = 4 } })

---@param damage integer
function Unit:hurt(damage)
  self.life = math.max(self.life - damage, 0)
  self:shout(damage > 0 and "-" .. damage or "Hooked!")
  if self.life == 0 then
    say("The " .. self.kind .. " is destroyed.")
    self:remove()
  end
end

local function checkOutcome()
  if not (world.first("pump") and world.first("soldier")) then
    lose("The beetles have the pump.")
  elseif not world.first("pest") then
    win("The ground is quiet.")
  end
end

---The unit that its attack would hit, and the cells that it would cross. A shot flies over pits.
---@param way Direction
---@return AnyEntity?, Location[]
function Unit:line(way)
  local cells, place = {}, world.step(self, way)
  while place and #cells < self.range and not world.at(place, "rock")[1] do
    table.insert(cells, place)
    if world.at(place, "unit")[1] then
      return world.at(place, "unit")[1], cells
    end
    place = world.step(place, way)
  end
  return nil, cells
end

---Moves it one cell. A pit destroys it, and a collision hurts both sides.
---@param way Direction
function Unit:push(way)
  local place = world.step(self, way)
  if place and world.at(place, "pit")[1] then
    self:hurt(self.life)
  elseif place and not self:move(way) then
    for _, unit in ipairs({ self, world.at(place, "unit")[1] }) do
      unit:hurt(1)
    end
  end
end

---`store.chosen` is an index into the squad, not an entity, since the chosen soldier may be destroyed.
---@return AnyEntity
local function chosen()
  return world.all("soldier")[store.chosen] or world.first("soldier")
end
hook("view.focus", chosen)

-- Everything that a soldier does is free. Only the end of the round is a turn.
command("next", { key = "tab", help = "pick the next soldier", free = true }, function()
  store.chosen = store.chosen % #world.all("soldier") + 1
end)

for way, key in pairs({ north = "up", east = "right", south = "down", west = "left" }) do
  command(way, { key = key, help = "take a step", free = true }, function()
    local soldier = chosen()
    if soldier.steps == 0 or not soldier:move(way) then
      refuse(soldier.steps == 0 and "This soldier has no steps left." or "Something is in the way.")
    end
    soldier.steps = soldier.steps - 1
  end)
end

local function waysToFire()
  if not chosen().loaded then
    refuse("This soldier has fired already.")
  end
  local ways = {}
  for _, way in ipairs(WAYS) do
    local victim = chosen():line(way)
    if victim and not victim:is("pump") then
      table.insert(ways, way)
    end
  end
  return #ways > 0 and ways or refuse("No target is in this soldier's line of fire.")
end

command("fire", { key = "f", help = "attack in a line", free = true, targets = waysToFire }, function(way)
  local soldier = chosen()
  local victim = assert(soldier:line(way))
  soldier.steps, soldier.loaded = 0, false
  victim:hurt(soldier.power)
  if victim.exists and not victim:is("nest") then
    victim:push(soldier.pulls and OPPOSITE[way] or way)
  end
  checkOutcome()
end)

command("done", { key = "enter", help = "end the round" }, function()
  for _, beetle in ipairs(world.all("beetle")) do
    local victim = beetle.exists and beetle.aim ~= "nowhere" and beetle:line(beetle.aim)
    if victim then
      say("The " .. beetle.kind .. " strikes the " .. victim.kind .. ".")
      victim:hurt(beetle.power)
    end
  end
  checkOutcome()
end)

---Aims at the pump if it can, or else at a soldier.
---@param beetle AnyEntity
local function takeAim(beetle)
  beetle.aim = "nowhere"
  for _, way in ipairs(WAYS) do
    local victim = beetle:line(way)
    if victim and (victim:is("pump") or (victim:is("soldier") and beetle.aim == "nowhere")) then
      beetle.aim = way
    end
  end
end

hook("beetle.turn", function(beetle)
  takeAim(beetle)
  for _ = 1, params.steps do
    if beetle.aim == "nowhere" and beetle:walkToward(assert(world.first("pump"))) then
      takeAim(beetle)
    end
  end
end)

hook("nest.turn", function(nest)
  nest.skip = 1 -- it rests in the next round
  for _, way in ipairs(WAYS) do
    if nest:canMove(way) then
      world.spawn("beetle", assert(world.step(nest, way)))
      return say("A beetle crawls out of the nest.")
    end
  end
end)

local function beginRound()
  for _, soldier in ipairs(world.all("soldier")) do
    soldier.steps, soldier.loaded = params.steps, true
  end
  store.chosen = 1
end
hook("turn.end", beginRound)
hook("level.start", function()
  beginRound()
  for _, beetle in ipairs(world.all("beetle")) do
    takeAim(beetle)
  end
end)

hook("view.overlay", function()
  if world.first("soldier") then
    paint(chosen(), { background = "blue", note = "your chosen soldier" })
  end
  for _, beetle in ipairs(world.all("beetle")) do
    if beetle.aim ~= "nowhere" then
      local _, cells = beetle:line(beetle.aim)
      for _, place in ipairs(cells) do
        paint(place, { background = "red", token = "x", note = "struck at the end of the round" })
      end
    end
  end
end)
hook("unit.look", function(unit, look)
  look.badge, look.note = tostring(unit.life), unit.life .. " life"
  if unit:is("beetle") and unit.aim ~= "nowhere" then
    look.note = look.note .. ", strikes " .. unit.aim
  end
end)
hook("view.status", function()
  for _, soldier in ipairs(world.all("soldier")) do
    local text = soldier.loaded and soldier.steps .. " steps, 1 shot" or "done"
    status(soldier.kind, text, soldier == chosen() and "blue" or "plain")
  end
end)
