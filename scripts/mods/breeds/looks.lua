-- How a breed is shown, and what it sees. Nothing here can change the game.

local WATCHED = { background = "yellow", token = ":", note = "a dog sees here" }
local HUNTED = { background = "orange", token = "!", note = "an angry dog sees" }
local ROUND = { token = "·", note = "a dog's round" }
local WORDS = { N = "north", E = "east", S = "south", W = "west" }

---@param dog Mutt
---@return Location
local function nextStop(dog)
  return dog.round[dog:nextLeg()] or dog.post
end

---@param dog Mutt
---@return string
local function intent(dog)
  if dog.skip > 0 then
    return (dog.action == "walking" and "waits " or "sleeps ") .. dog.skip
  elseif dog.demeanor == "angry" then
    return dog.goal == "" and "angry" or "runs to " .. dog.goal
  elseif #dog.round > 0 then
    return "to " .. nextStop(dog) .. ", faces " .. WORDS[dog.facing]
  end
  return dog.location == dog.post and "faces " .. WORDS[dog.facing] or "back to " .. dog.post
end

-- In letters it is its breed's token and its number. A picture has only its mood in the corner, to leave it in view.
---@param dog Mutt
hook("mutt.look", function(dog, look, previous)
  previous()
  look.token, look.badge = "m", dog.number <= 9 and tostring(dog.number) or nil
  look.label = dog.skip > 0 and "z" or dog.demeanor == "angry" and "!" or false
  look.note, look.facing = intent(dog), dog.facing
end)

---Marks the way to the next stop of its round.
---@param dog Mutt
local function paintRound(dog)
  local place = dog.location
  for _, way in ipairs(dog:pathTo(nextStop(dog)) or {}) do
    place = world.step(place, way) or place
    paint(place, ROUND)
  end
end

hook("view.overlay", function(previous)
  for _, dog in ipairs(world.all("mutt")) do
    if #dog.round > 0 and dog.demeanor == "happy" then
      paintRound(dog --[[@as Mutt]])
    end
  end
  previous()
  local cat = world.first("cat")
  for _, style in ipairs({ WATCHED, HUNTED }) do
    for _, dog in ipairs(world.all("mutt")) do
      if dog.skip == 0 and (dog.demeanor == "angry") == (style == HUNTED) then
        for _, place in ipairs(call("mutt.sight", dog)) do
          if (cat:canEnter(place) or place == cat.location) and dog:notices(place) then
            paint(place, style)
          end
        end
      end
    end
  end
end)

-- What a breed sees is painted already, so danger is marked only within a step.
hook("view.danger", function(previous)
  local cat, cells = world.first("cat"), {}
  for _, place in ipairs(previous() or {}) do
    cells[#cells + 1] = cat:distanceTo(place) <= 1 and place or nil
  end
  return cells
end)
