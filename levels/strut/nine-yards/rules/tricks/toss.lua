-- Toss: a bone. The dogs near it run there, and the first stops to chew.

local tricks = require("trick")

local RANGE, EARSHOT, CHEWING = 4, 4, 5

kind("treat", { token = "-", emoji = "🦴" })

hook("treat.look", function(_, look)
  look.name, look.sprite = "Bone", "bone"
end)

---@param visitor Mutt
hook("treat.visit", function(treat, visitor)
  if visitor:is("mutt") then
    treat:remove()
    visitor:calmDown()
    visitor.skip = CHEWING
  end
end)

-- On its way to the bone, a dog has no eyes or teeth for the cat.
---@param dog Mutt
hook("mutt.turn", function(dog, previous)
  if dog.goal ~= "" and world.at(dog.goal, "treat")[1] and dog:headFor(dog.goal) then
    dog.action = "walking"
    dog:because("it wants the bone")
  else
    previous()
  end
end)

tricks.command("toss", {
  key = "b",
  help = "throw a bone; dogs within 4 steps run to it",
  targets = function(cat)
    local cells = {}
    for _, place in ipairs(cat:visibleCells(RANGE)) do
      cells[#cells + 1] = #world.at(place) == #world.at(place, "path") and place or nil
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
