-- The bulldog is chained to its post. It bites whatever is near, seen or not, and a hiss does not move it.

local CHAIN = 2 -- steps from its post

---@class Bulldog: Mutt
local Bulldog = kind("bulldog", { is = "mutt", token = "b", help = { round = false } })

---@param dog Mutt|AnyEntity
---@param place Location
---@return boolean
local function isWithinChain(dog, place)
  local x, y = world.position(place)
  local postX, postY = world.position(dog.post)
  return math.abs(x - postX) + math.abs(y - postY) <= CHAIN
end

---@param dog Mutt
hook("bulldog.turn", function(dog, previous)
  local cat = world.first("cat")
  if dog:isNear(cat) then
    dog:alert(cat.location)
  end
  previous()
end)

hook("bulldog.step", function(dog, way, previous)
  return isWithinChain(dog, world.step(dog, way) or dog.post) and previous()
end)

-- A hiss asks each dog whether it can back off.
function Bulldog.canMove()
  return false
end

hook("bulldog.look", function(dog, look, previous)
  previous()
  look.note = dog.skip == 0 and dog.demeanor == "happy" and look.note .. ", bites" or look.note
end)

hook("view.overlay", function(previous)
  for _, dog in ipairs(world.all("bulldog")) do
    local postX, postY = world.position(dog.post)
    for y = postY - CHAIN, postY + CHAIN do
      local slack = CHAIN - math.abs(y - postY)
      for x = postX - slack, postX + slack do
        local place = world.location(x, y)
        if place and dog:canEnter(place) then
          paint(place, { token = "o", note = "chain's reach" })
        end
      end
    end
  end
  previous()
end)
