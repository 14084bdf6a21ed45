-- One purse: fish pay for tricks, at each use, and what is left goes on to the next yard. Using a trick again in
-- the same yard costs one fish more each time.

local tricks = require("tricks")

newParams({ purse = { start = 2, most = 5, surcharge = 0 }, points = { spareFish = 50 } })

---@class Cat
---@field purse integer fish
extend("cat", { fields = { purse = params.purse.start }, help = {} })

local purse = {}

newHook("trick.price", function(name)
  return (tricks.byName[name].cost or 2) + params.purse.surcharge
end)

newHook("purse.size", function()
  return params.purse.most
end)

---What does not fit is turned into points.
---@param fish integer
function purse.add(fish)
  local cat = world.first("cat")
  local spare = math.max(0, cat.purse + fish - call("purse.size"))
  cat.purse = cat.purse + fish - spare
  if spare > 0 then
    award(spare * params.points.spareFish)
    say("Your purse is full. +" .. spare * params.points.spareFish)
  end
end

---Call it after any change between two yards.
function purse.keep()
  memory.purse = world.first("cat").purse
end

hook("level.prepare", function(previous)
  previous()
  world.first("cat").purse = memory.purse or params.purse.start
end)

hook("fish.visit", function(_, visitor, previous)
  previous()
  if visitor:is("cat") then
    store.fish = (store.fish or 0) + 1
    purse.add(1)
  end
end)

---@param name string
---@return integer fish
local function priceNow(name)
  return call("trick.price", name) + (store.tricksUsed and store.tricksUsed[name] or 0)
end

hook("trick.obstacle", function(name, _)
  local price, fish = priceNow(name), world.first("cat").purse
  return fish < price and "To " .. name .. " costs " .. price .. " fish, and you have " .. fish .. "." or nil
end)

hook("trick.pay", function(name, previous)
  local cat = world.first("cat")
  cat.purse = cat.purse - priceNow(name)
  previous()
end)

hook("trick.label", function(name, _)
  return name .. ":" .. priceNow(name)
end)

return purse
