-- Winning, losing, stars, and what makes a level fit to play.

local physics = require("physics")
local rules = require("lib.rules")

hook("turn.command", function(_, previous)
  previous()
  local cat = world.first("cat")
  if not physics.fall(cat) then
    lose("Whoops, the cat fell! It is fine. Change a command and try again.")
    return
  end
  local door = world.at(cat, "door")[1]
  if door and (not door.locked or cat:items("key")[1]) then
    win()
  end
end)

---@param slots integer
local function giveStars(slots)
  local over = slots - (level.par or slots)
  local stars = over <= 0 and 3 or over <= params.slack and 2 or 1
  award(stars)
  say(
    "The cat is home! " .. string.rep("★", stars) .. " " .. stars .. (stars == 1 and " star." or " stars.")
  )
  if over > 0 then
    say("You used " .. slots .. " slots. Can you do it in " .. level.par .. "?")
  end
end

---@param result "won"|"lost"|"ended"|"endless"
---@param slots integer
hook("program.finish", function(result, slots)
  local cat = world.first("cat")
  if result == "won" then
    giveStars(slots)
  elseif result == "endless" then
    say("The cat went round and round and got tired. Your loop never reaches the door.")
  elseif result == "ended" and world.at(cat, "door")[1] then
    say("The door is locked. The cat must carry the key to it.")
  elseif result == "ended" then
    say("The program ended before the cat reached the door. Add a command, or change one.")
  end
end)

hook("level.check", function()
  rules.exactlyOne("cat", "C")
  if not world.first("door") then
    level.problem("this level has no door", "put a `D` on the map, or an `L` and a key `k`")
  end
end)
