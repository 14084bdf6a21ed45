-- The mutt walks its round, barks when it first sees the cat, and goes to where it last saw it.
-- Every other breed is a mutt with something changed.

local FLIGHT = 3 -- the steps that a clawed dog runs

---@class Mutt: Dog
---@field facing Direction
---@field round Location[] the stops of its walk, before it comes back to its post
---@field leg integer the stop that it is walking to
---@field post Location where it starts
---@field stance Direction the way that it faces there
---@field goal Location|"" where it last knew the cat to be
---@field beat integer for breeds that count turns
local Mutt = kind("mutt", {
  is = "dog",
  token = "m",
  fields = {
    facing = oneOf("S", "N", "E", "W"),
    round = {},
    leg = 1,
    post = "",
    stance = "",
    goal = "",
    beat = 0,
  },
  help = {
    facing = "The way that it looks at first.",
    round = "The cells that it walks to, in turn.",
    demeanor = false,
  },
})

-- `defaultHook` is `hook`, except that a later mod of `dog.turn` changes mutts as well as other dogs.
---@param dog Mutt
defaultHook("mutt.turn", function(dog)
  local cat = world.first("cat")
  local isAngry = dog.demeanor == "angry"
  dog.action = "walking"
  if isAngry and dog:isNear(cat) and call("dog.canBite", dog, cat) then
    dog:because("it is angry, and the cat is near")
    dog:bite(cat)
  elseif not isAngry and dog:sees(cat) then
    dog:because("it sees the cat")
    dog:bark(cat)
    dog.goal = cat.location
  elseif isAngry then
    call("dog.chase", dog, cat)
  else
    call("dog.wander", dog)
  end
end)

-- The cells that it looks at. They are painted on the board, so the player sees what it sees.
---@param dog Mutt
newHook("mutt.sight", function(dog)
  return dog:visibleCells(4, dog.facing)
end)

---@param dog Mutt
defaultHook("mutt.chase", function(dog, cat)
  local seesCat = dog:sees(cat)
  dog.goal = seesCat and cat.location or dog.goal
  dog:because("it runs to where it knew the cat to be")
  if not dog:headFor(dog.goal) and not seesCat then
    dog:because("it has lost the cat")
    dog:calmDown()
  end
end)

---@param dog Mutt
defaultHook("mutt.wander", function(dog)
  local stop = dog.round[dog.leg]
  dog.goal = ""
  if stop or dog.leg > 1 then
    dog:because("it walks its round")
    dog.leg = dog:nextLeg()
    stop = dog.round[dog.leg]
    if not dog:headFor(stop or dog.post) then
      dog:because("its way is blocked, so it makes for its next stop")
      dog.leg = stop and dog.leg + 1 or 1
    end
  else
    dog:because("it keeps its post")
    if dog.location ~= dog.post then
      dog:headFor(dog.post)
    else
      dog.facing = dog.stance
    end
  end
end)

---@param dog Mutt
newHook("mutt.step", function(dog, way)
  return dog:move(way)
end)

---@param dog Mutt
hook("mutt.spawn", function(dog, previous)
  previous()
  dog.post, dog.stance = dog.location, dog.facing
  for leg, stop in ipairs(dog.round) do
    dog.round[leg] = tostring(stop):upper()
  end
end)

hook("level.check", function(previous)
  previous()
  for _, dog in ipairs(world.all("mutt")) do
    for _, stop in ipairs(dog.round) do
      if not pcall(world.position, stop) then
        level.problem(
          "this dog's round has " .. stop .. ", which is no cell",
          "list cells, as in [B2, F2]",
          dog
        )
      end
    end
  end
end)

-- Whether it would notice the cat in a place, if it were looking there.
---@param dog Mutt
newHook("mutt.notice", function(dog, place)
  return #world.at(place, "grass") == 0 or dog:isNear(place)
end)

---@param place Place
---@return boolean
function Mutt:notices(place)
  return call("mutt.notice", self, place)
end

---@param cat Cat
---@return boolean
function Mutt:sees(cat)
  local here, cells = cat.location, call("mutt.sight", self)
  for index = 1, #cells do
    if cells[index] == here then
      return self:notices(cat)
    end
  end
  return false
end

---The leg of its round that its next step is on: a new one, if it has reached its stop.
---@return integer
function Mutt:nextLeg()
  local stop = self.round[self.leg]
  if self.location ~= (stop or self.post) then
    return self.leg
  end
  return stop and self.leg + 1 or 1
end

---Turns to a place, and takes one step.
---@param place Location|""
---@return boolean moved
function Mutt:headFor(place)
  local path = place ~= "" and self:pathTo(place)
  local way = path and path[1]
  self.facing = way or self.facing
  return way and call("mutt.step", self, way) or false
end

---@param place Location where it hears that the cat is
function Mutt:alert(place)
  self.demeanor, self.goal = "angry", place
end

function Mutt:calmDown()
  self.demeanor, self.goal = "happy", ""
end

---@param turns integer
function Mutt:stun(turns)
  self:calmDown()
  self.skip, self.beat = math.max(self.skip, turns), 0
end

---A clawed dog goes back to its post, and its puppy appears beside it. If the post is taken, it runs off.
function Mutt:makePuppies()
  local cat = world.first("cat")
  self:calmDown()
  for _ = 1, self:moveTo(self.post) and 0 or FLIGHT do
    self:fleeFrom(cat)
  end
  self:shout("yelp!")
  self.action, self.facing, self.skip, self.leg, self.beat = "walking", self.stance, 1, 1, 0
  for _, way in ipairs(level.isMirrored and { "N", "W", "S", "E" } or { "N", "E", "S", "W" }) do
    local cradle = #world.all("dog") < params.dog.most and world.step(self, way)
    if cradle and world.spawn("pup", cradle, { facing = self.stance }) then
      return say("A puppy is born. It keeps watch there, and it bites.")
    end
  end
end
