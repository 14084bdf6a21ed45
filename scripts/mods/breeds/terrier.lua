-- The terrier sees along its row and its column. It crouches for a turn, charges to the end of the line,
-- and stays there. It bites the cat, knocks out a dog or breaks a fence, if one of those is what stops it.

local KNOCKED_OUT = 6 -- turns

kind("terrier", { is = "mutt", token = "t", help = { round = false } })

---@param dog Mutt
hook("terrier.sight", function(dog)
  local cells = {}
  for _, way in ipairs(dog.beat > 0 and { dog.facing } or { "N", "E", "S", "W" }) do
    local place = world.step(dog, way)
    while place and dog:canSee(place) do
      cells[#cells + 1], place = place, world.step(place, way)
    end
  end
  return cells
end)

---@param dog Mutt
---@param ahead Location?
local function crash(dog, ahead)
  for _, thing in ipairs(ahead and world.at(ahead) or {}) do
    if thing:is("cat") and call("dog.canBite", dog, thing) then
      dog:bite(thing --[[@as Cat]])
    elseif thing:is("mutt") then
      say("The terrier bowls a dog over!")
      thing:shout("oof!")
      thing:stun(KNOCKED_OUT)
    elseif thing:is("fence") then
      say("The terrier smashes the fence!")
      thing:remove()
    end
  end
end

---@param dog Mutt
hook("terrier.turn", function(dog, previous)
  local cat = world.first("cat")
  if dog.beat > 0 then
    dog:because("it charges")
    dog:shout("rrraf!")
    while dog:move(dog.facing) do
      dog.post = dog.location
    end
    dog.action, dog.beat, dog.stance = "walking", 0, dog.facing
    dog:calmDown()
    crash(dog, world.step(dog, dog.facing))
  elseif (dog.x == cat.x or dog.y == cat.y) and dog:sees(cat) then
    dog:because("the cat is in line, so it crouches")
    dog.facing = cat.x > dog.x and "E" or cat.x < dog.x and "W" or cat.y > dog.y and "S" or "N"
    dog.beat = 1
    dog:bark(cat)
  else
    previous()
  end
end)

-- The walk to the catnip may get shorter when a fence is broken.
hook("solve.estimate", function(previous)
  if world.first("terrier") and world.first("fence") then
    return world.first("cat"):distanceTo(world.first("catnip"))
  end
  return previous()
end)

hook("terrier.look", function(dog, look, previous)
  previous()
  if dog.skip == 0 and dog.beat > 0 then
    look.note, look.sprite = "about to charge", "terrierCrouching"
  elseif dog.skip == 0 and dog.demeanor == "happy" then
    look.note = "sees four ways"
  end
end)
