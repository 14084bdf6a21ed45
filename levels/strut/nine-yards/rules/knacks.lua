-- A knack is won by a dare, and lasts for the rest of the run. Each only adds to what the cat can do, and none changes
-- a dog, so every yard's proof still holds.

local purse = require("purse")

local knacks = {}

---@type table<string, string>
knacks.help = {
  hisser = "a second hiss in every yard",
  brawler = "a second claw in every yard",
  haggler = "a fish off tricks of three or more",
  angler = "double from each fish you find",
  hoarder = "a purse for three more, and two fish",
  scholar = "room for one more trick",
  miser = "a fish for each yard with no meow",
  stroller = "six more turns before the hound",
  ghost = "noise that never carries",
}

---@param name string
---@return boolean
local function has(name)
  return memory.knacks ~= nil and memory.knacks[name] == true
end

knacks.has = has

---@return string[] names
function knacks.missing()
  local names = {}
  for name in pairs(knacks.help) do
    names[#names + 1] = not has(name) and name or nil
  end
  return names
end

---@param name string
function knacks.gain(name)
  memory.knacks = memory.knacks or {}
  memory.knacks[name] = true
  say("You have a new knack: " .. knacks.help[name] .. ".")
  if name == "hoarder" then
    purse.add(2)
  end
end

hook("level.prepare", function(previous)
  previous()
  local cat = world.first("cat")
  cat.hisses = cat.hisses + (has("hisser") and 1 or 0)
  cat.claws = cat.claws + (has("brawler") and 1 or 0)
end)

hook("trick.price", function(_, previous)
  local price = previous()
  return has("haggler") and price >= 3 and price - 1 or price
end)

hook("fish.visit", function(_, visitor, previous)
  previous()
  if visitor:is("cat") and has("angler") then
    purse.add(1)
    award(params.points.fish)
  end
end)

hook("purse.size", function(previous)
  return previous() + (has("hoarder") and 3 or 0)
end)

hook("level.finish", function(previous)
  previous()
  if has("miser") and not store.hasMeowed then
    say("You saved your meow: a fish.")
    purse.add(1)
  end
end)

hook("hound.delay", function(previous)
  return previous() + (has("stroller") and 6 or 0)
end)

hook("noise.carries", function(previous)
  return not has("ghost") and previous()
end)

return knacks
