-- A lone dog runs from you. Beware of two, or one cornered.
-- Game: strut
-- Solver: estimate, key

local FRIGHT = 4 -- it runs from a cat this close
local COMPANY = 3 -- unless a friend is this close

---@param dog Dog
local function isAwake(dog)
  return dog.skip == 0
end

hook("dog.turn", function(dog, previous)
  local cat, friend = world.first("cat"), dog:nearest("dog", isAwake)
  local isAlone = not friend or dog:distanceTo(friend) > COMPANY
  local seesCat = dog:distanceTo(cat) <= FRIGHT and dog:canSee(cat)
  if isAlone and seesCat and dog:fleeFrom(cat) then
    dog:because("it is alone, and the cat is too close")
    dog.demeanor = "happy"
    dog.action = "walking"
    dog:shout("yipe!")
  else
    previous()
  end
end)
