-- The dogs. Change something and save: a running game takes it up on the next turn.

---@class Dog
local Dog = kind("dog", {
  is = "animal",
  token = "D",
  fields = {
    demeanor = oneOf("happy", "angry"),
    action = oneOf("walking", "sleeping", "barking", "growling", "attacking"),
    number = -1, -- a new dog is given the lowest free number
  },
  help = {
    demeanor = "An angry dog chases and bites.",
    action = "Choose sleeping for a dog that starts asleep.",
  },
})

-- A dog does the first of these that applies. While it sleeps, this is not called at all.
---@param dog Dog
hook("dog.turn", function(dog)
  local cat = world.first("cat")
  local distance = dog:distanceTo(cat)
  local isNear = distance <= 2 and dog:isNear(cat)
  local isAngry = dog.demeanor == "angry"

  if isNear and isAngry and call("dog.canBite", dog, cat) then
    dog:because("it is angry, and the cat is near")
    dog:bite(cat)
  elseif isNear then
    dog:because("the cat is near")
    dog.demeanor = "angry"
    dog.action = "growling"
    dog:shout("grrr")
  elseif isAngry and distance <= 2 * params.dog.sight then
    dog:because("it is angry, and the cat is within twice its sight")
    dog.action = "walking"
    call("dog.chase", dog, cat)
    if dog.exists and dog.action == "walking" and dog:isNear(cat) then
      dog.action = "growling"
    end
  elseif distance <= params.dog.sight then
    dog:because("the cat is in sight")
    dog:bark(cat)
  else
    dog:because("the cat is out of sight")
    dog.demeanor = "happy"
    dog.action = "walking"
    call("dog.wander", dog)
  end
end)

---@param dog Dog
---@param cat Cat
newHook("dog.chase", function(dog, cat)
  dog:moveToward(cat)
end)

local DIRECTIONS = { "N", "E", "S", "W" }

---@param dog Dog
newHook("dog.wander", function(dog)
  dog:move(DIRECTIONS[math.random(4)])
end)

-- What a bark or a bite does to the cat is in interactions.lua.

---@param cat Cat
function Dog:bark(cat)
  self.demeanor = "angry"
  self.action = "barking"
  self:shout("woof!")
  emit("dog.bark", self, cat)
end

---@param cat Cat
function Dog:bite(cat)
  self.action = "attacking"
  self:shout("chomp!")
  cat.bitten = true
  emit("dog.bite", self, cat)
end

---@param turns integer
function Dog:sleep(turns)
  self.action = "sleeping"
  self.skip = math.max(self.skip, turns)
end

-- This is called in place of "dog.turn" while `skip` counts down.
---@param dog Dog
hook("dog.idle", function(dog)
  if dog.action == "attacking" then
    dog.action = "sleeping"
  end
  dog:because(dog.action == "sleeping" and "it is asleep" or "it has lost this turn")
end)
