-- Meow, hiss and claw can each be used once in a yard, so waiting never buys one back.

---@class Cat
---@field meows integer
---@field hisses integer
---@field claws integer
extend("cat", { fields = { meows = 1, hisses = 1, claws = 1 }, help = {} })

local LEFT = { meow = "meows", hiss = "hisses", claw = "claws" }

hook("turn.command", function(name, previous)
  local cat, left = world.first("cat"), LEFT[name]
  if left and cat[left] == 0 then
    refuse("You have no " .. name .. " left in this yard.")
  elseif name == "hiss" and not cat:neighbors("dog")[1] then
    refuse("No dog is near enough to hiss at.")
  elseif left then
    cat[left] = cat[left] - 1
  end
  previous()
end)

hook("cat.ready", function(cat, previous)
  local ready = {}
  for _, name in ipairs(previous()) do
    local left = LEFT[name] and cat[LEFT[name]] or 1
    ready[#ready + 1] = left > 1 and name .. " x" .. left or left == 1 and name or nil
  end
  return ready
end)
