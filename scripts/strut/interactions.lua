-- What the cat and the dogs do to each other. A mod can replace any one of these hooks.

---@param dog Dog
---@return string name such as "Dog 2", or "Terrier 2"
local function nameOf(dog)
  return dog.kind:sub(1, 1):upper() .. dog.kind:sub(2) .. " " .. dog.number
end

---@param dog Dog
---@param cat Cat
newHook("dog.bark", function(dog, cat)
  say(nameOf(dog) .. (cat.attitude == "panic" and " barks!" or " barks! You panic."))
  cat.attitude = "panic"
end)

-- Only one dog may bite in a turn.
---@param cat Cat
newHook("dog.canBite", function(_, cat)
  return not cat.bitten
end)

---@param dog Dog
---@param cat Cat
newHook("dog.bite", function(dog, cat)
  say(nameOf(dog) .. " bites! You lose a life.")
  cat.attitude = "panic"
  cat:loseLife()
  dog.demeanor = "happy"
  dog.skip = params.bite.sleep
end)

---@param cat Cat
newHook("cat.meow", function(cat)
  say("You meow, and every dog nods off.")
  for _, dog in ipairs(world.all("dog")) do
    dog:sleep(1 + params.meow.sleep) -- this turn, and the next few
  end
  if cat.attitude == "panic" then
    cat.attitude = "calm"
  end
end)

---@param dog Dog
---@param cat Cat
---@return boolean
local function backOff(dog, cat)
  for _, direction in ipairs(level.isMirrored and { "N", "W", "S", "E" } or { "N", "E", "S", "W" }) do
    if dog:canMove(direction) and not cat:isNear(world.step(dog, direction) or dog) then
      return dog:move(direction)
    end
  end
  return false
end

---@param cat Cat
newHook("cat.hiss", function(cat)
  say("You hiss, fur on end.")
  cat.attitude = "panic"
  for _, dog in ipairs(cat:neighbors("dog")) do
    if not backOff(dog, cat) then
      say(nameOf(dog) .. " is cornered, and stays.")
    elseif dog.skip == 0 then
      dog.action = "walking"
      dog.skip = 1
    end
  end
end)

---@param dog Dog
newHook("cat.claw", function(_, dog)
  say("You claw " .. dog.kind .. " " .. dog.number .. "!")
  dog:makePuppies()
end)
