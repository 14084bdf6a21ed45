-- Where dogs come from: their numbers, and what a clawed dog does.

---@class Dog
local Dog = extend("dog")

-- Each new dog gets the lowest free number. Those that came together get theirs at once, since a yard may
-- have a thousand.
---@param dog Dog
hook("dog.spawn", function(dog)
  if dog.number >= 0 then
    return
  end
  local dogs, taken, free = world.all("dog"), {}, 0
  for _, other in ipairs(dogs) do
    taken[other.number] = true
  end
  for _, other in ipairs(dogs) do
    if other.number < 0 then
      while taken[free] do
        free = free + 1
      end
      other.number, taken[free] = free, true
    end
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
