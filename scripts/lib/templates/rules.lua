-- The rules of NAME: push every crate onto a goal.
--
-- Leave the game running, change something here, and save. The next turn uses it.
-- scripts/api.lua lists all that a script can use.

-- What there is. The legend in game.yaml says how a map draws each kind.
kind("player", { token = "@", color = "cyan", moves = true })
kind("crate", { token = "o", color = "brown", moves = true, blocks = true })
kind("wall", { token = "#", color = "gray", blocks = true, scenery = true })
kind("goal", { token = "+", color = "green" })

require("lib.pictures") -- for these four, where there is room; without this line they are letters

---Makes the handler of a command that walks one way.
---@param direction Direction
local function walk(direction)
  return function()
    local player = world.first("player")
    local ahead = world.step(player, direction)
    local crate = ahead and world.at(ahead, "crate")[1]
    if crate then
      crate:move(direction)
    end
    if not player:move(direction) then
      refuse("Something is in the way.") -- this takes the whole turn back
    end
  end
end

-- What the player can do.
command("north", { key = { "n", "up" }, help = "step or push up" }, walk("N"))
command("east", { key = { "e", "right" }, help = "step or push right" }, walk("E"))
command("south", { key = { "s", "down" }, help = "step or push down" }, walk("S"))
command("west", { key = { "w", "left" }, help = "step or push left" }, walk("W"))

local function goalsLeft()
  local count = 0
  for _, goal in ipairs(world.all("goal")) do
    if #world.at(goal, "crate") == 0 then
      count = count + 1
    end
  end
  return count
end

-- How to win.
hook("turn.end", function()
  if goalsLeft() == 0 then
    award(params.reward)
    win("Every crate is in its place!")
  end
end)

-- What the player sees.
hook("view.status", function()
  status("Goals left", goalsLeft())
end)

hook("crate.look", function(crate, look)
  if #world.at(crate, "goal") > 0 then
    look.token, look.color = "O", "green"
  end
end)

-- What a level must have.
hook("level.check", function()
  if #world.all("player") ~= 1 then
    level.problem("this level needs one player", "put a single `@` on the map")
  end
end)
