-- Toss: a bone. The dogs near it run there, and the first stops to chew. Another beside it starts a fight.

local tricks = require("library")

local RANGE, EARSHOT = 4, 4 -- cells
local CHEWING, FIGHTING = 5, 9 -- turns

kind("treat", { token = "-", emoji = "🦴" })

hook("treat.look", function(_, look)
  look.name, look.sprite = "Bone", "bone"
end)

---@param visitor Mutt
hook("treat.visit", function(treat, visitor)
  if visitor:is("mutt") then
    treat:remove()
    visitor:stun(CHEWING)
    for _, rival in ipairs(world.all("mutt")) do
      if rival.goal == visitor.location and rival:distanceTo(visitor) <= 2 then
        say("Two dogs fight over the bone!")
        visitor:stun(FIGHTING)
        rival:stun(FIGHTING)
      end
    end
  end
end)

-- On its way to the bone, a dog has no eyes or teeth for the cat.
---@param dog Mutt
hook("mutt.turn", function(dog, previous)
  if dog.goal ~= "" and world.first("treat") and world.at(dog.goal, "treat")[1] and dog:headFor(dog.goal) then
    dog.action = "walking"
    dog:because("it wants the bone")
  else
    previous()
  end
end)

tricks.add("toss", {
  key = "b",
  help = "lure dogs within 4 steps, but no hound or chihuahua",
  cost = 2,
  reach = 0,
  targets = function(cat)
    local cells = {}
    for _, place in ipairs(cat:visibleCells(RANGE)) do
      cells[#cells + 1] = tricks.isBare(place) and place or nil
    end
    return cells
  end,
}, function(_, place)
  world.spawn("treat", place)
  for _, dog in ipairs(world.all("mutt")) do
    if dog:distanceTo(place) <= EARSHOT then
      dog:alert(place)
    end
  end
end)
