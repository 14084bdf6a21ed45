-- Where dogs come from: their numbers, and what a clawed dog does.

---@class Dog
local Dog = extend("dog")

---@param dog Dog
hook("dog.spawn", function(dog)
  local taken = {}
  for _, other in ipairs(dog.number < 0 and world.all("dog") or {}) do
    taken[other.number] = true
  end
  while dog.number < 0 or taken[dog.number] do
    dog.number = dog.number + 1
  end
end)

---The dog starts afresh somewhere far from the cat, and so does one more.
function Dog:makePuppies()
  local cat = world.first("cat")
  self.demeanor = "happy"
  self.action = "walking"
  self.lives = 1
  self.skip = 1

  local den = world.randomFreeCell(cat, params.dog.room)
  if not den then
    return
  end
  self:moveTo(den)
  self:shout("yelp!")

  local cradle = #world.all("dog") < params.dog.most and world.randomFreeCell(cat, params.dog.room)
  local puppy = cradle and world.spawn("dog", cradle)
  if puppy then
    puppy:shout("yip!")
    say("A puppy is born: dog " .. puppy.number .. ".")
  end
end
