-- The cat, and what the player can make it do. What that does to dogs is in interactions.lua.

---@class Cat
local Cat = kind("cat", {
  is = "animal",
  token = "C",
  layer = 2,
  fields = {
    lives = params.lives,
    attitude = oneOf("calm", "strut", "panic"),
    response = oneOf("meow", "hiss", "claw"), -- the last one used
    bitten = false, -- in this turn: only one dog may bite
  },
  help = { attitude = "Its mood at the start." },
})

function Cat:loseLife()
  self.lives = self.lives - 1
  if self.lives <= 0 then
    lose("That was the last life. The dogs have the yard.")
  end
end

---@param direction Direction
---@return fun()
local function step(direction)
  return function()
    local cat = world.first("cat")
    if not cat:move(direction) then
      local ahead = world.step(cat, direction)
      local there = ahead and world.at(ahead) or {}
      local blocker = ahead and world.at(ahead, "dog")[1] or there[#there] -- a dog may be older than the ground
      refuse(blocker and "A " .. blocker.kind .. " is in the way." or "The yard ends here.")
    end
  end
end

command("north", { key = { "n", "up" }, help = "one step up" }, step("N"))
command("east", { key = { "e", "right" }, help = "one step right" }, step("E"))
command("south", { key = { "s", "down" }, help = "one step down" }, step("S"))
command("west", { key = { "w", "left" }, help = "one step left" }, step("W"))

command("meow", { key = "m", help = "every dog naps; ends a panic" }, function()
  local cat = world.first("cat")
  cat.response = "meow"
  cat:shout("meow~")
  emit("cat.meow", cat)
end)

command("hiss", { key = "h", help = "near dogs back off; you panic" }, function()
  local cat = world.first("cat")
  cat.response = "hiss"
  cat:shout("hsss!")
  emit("cat.hiss", cat)
end)

command("claw", { key = "c", help = "in a panic: near dogs run off and have puppies" }, function()
  local cat = world.first("cat")
  local dogs = cat:neighbors("dog")
  if cat.attitude ~= "panic" then
    refuse("Only a cat in a panic can claw. Hiss first.")
  elseif #dogs == 0 then
    refuse("No dog is near enough to claw.")
  end
  cat.response = "claw"
  cat:shout("swipe!")
  for _, dog in ipairs(dogs) do
    emit("cat.claw", cat, dog)
  end
end)

command("wait", { key = { ".", "space" }, help = "let the turn pass" }, function() end)

hook("turn.command", function(_, previous)
  local cat = world.first("cat")
  if cat.bitten then
    cat.bitten = false
  end
  previous()
end)
