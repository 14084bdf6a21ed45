-- The chihuahua never bites. It turns on the spot every second turn, and its bark brings every dog.

kind("chihuahua", { is = "mutt", token = "c", help = { round = false } })

local RIGHT = { N = "E", E = "S", S = "W", W = "N" }
local LEFT = { N = "W", W = "S", S = "E", E = "N" }
local WORDS = { N = "north", E = "east", S = "south", W = "west" }

---@param dog Mutt
---@return Direction
local function nextWay(dog)
  return (level.isMirrored and LEFT or RIGHT)[dog.facing]
end

---@param dog Mutt
hook("chihuahua.turn", function(dog)
  local cat = world.first("cat")
  dog.action = "walking"
  if dog:sees(cat) then
    dog:because("it sees the cat, and tells everyone")
    dog:bark(cat)
    for _, other in ipairs(world.all("mutt")) do
      other:alert(cat.location)
    end
  else
    dog:because("it looks all around")
    dog:calmDown()
    dog.beat = 1 - dog.beat
    dog.facing = dog.beat == 0 and nextWay(dog) or dog.facing
  end
end)

hook("chihuahua.look", function(dog, look, previous)
  previous()
  if dog.skip == 0 then
    look.note = "looks " .. WORDS[nextWay(dog)] .. (dog.beat == 1 and " next" or " in 2")
  end
end)
