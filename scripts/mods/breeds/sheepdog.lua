-- The old sheepdog sleeps at its post until a bark wakes it. It is too deaf to hear a meow.

---@class Sheepdog: Mutt
local Sheepdog = kind("sheepdog", { is = "mutt", token = "o", help = { round = false, facing = false } })

---@param dog Mutt
---@return boolean
local function isDozing(dog)
  return dog.demeanor == "happy" and dog.location == dog.post
end

hook("sheepdog.sight", function(dog, previous)
  return isDozing(dog) and {} or previous()
end)

hook("dog.bark", function(_, cat, previous)
  previous()
  for _, dog in ipairs(world.all("sheepdog")) do
    dog:alert(cat.location)
  end
end)

function Sheepdog:sleep()
  if not isDozing(self) then
    say("The sheepdog is too deaf to hear it.")
  end
end

hook("sheepdog.look", function(dog, look, previous)
  previous()
  if isDozing(dog) then
    look.note, look.label, look.color = "a bark wakes it", false, "blue"
    look.sprite = "sheepdogAsleep"
  end
end)
