-- What tricks have in common: one of three is learnt after each yard, and can be used once in each.

local tricks = {}

local KEPT = 3 -- with more, the last yards have a short cut for everything

---@type { word: string, help: string, learn?: fun(), after?: integer }[]
local all = {}

---@return string[] names in the order in which they were learnt
function tricks.known()
  return memory.tricks or {}
end

---@param name string
---@return boolean
function tricks.knows(name)
  for _, known in ipairs(tricks.known()) do
    if known == name then
      return true
    end
  end
  return false
end

---Adds a trick to those on offer.
---@param name string
---@param help string
---@param learn? fun() what it does at once, if it is not one to keep
function tricks.offer(name, help, learn)
  all[#all + 1] = { word = name, help = help, learn = learn }
end

---A trick that is a command. `store[name]` holds where it has been used in this yard.
---It is on offer from the end of yard `after`, or of the first.
---@param name string
---@param spec { key: string, help: string, after?: integer, targets: fun(cat: Cat): table }
---@param perform fun(cat: Cat, target: any)
function tricks.command(name, spec, perform)
  tricks.offer(name, spec.help .. " (" .. spec.key:upper() .. ")")
  all[#all].after = spec.after
  local function targets()
    if not tricks.knows(name) then
      refuse("You have not learnt to " .. name .. ".")
    elseif store[name] then
      refuse("You can " .. name .. " once in a yard.")
    end
    return spec.targets(world.first("cat"))
  end
  command(name, { key = spec.key, help = "a trick: " .. spec.help, targets = targets }, function(target)
    local cat = world.first("cat")
    store[name] = cat.location .. target
    perform(cat, target)
  end)
end

---@param cat Cat
---@param suits fun(near: Location, beyond: Location?): any
---@return Direction[] ways those in which the next cell, and the one beyond it, suit
function tricks.ways(cat, suits)
  local ways = {}
  for _, way in ipairs({ "N", "E", "S", "W" }) do
    local near = world.step(cat, way)
    ways[#ways + 1] = near and suits(near, world.step(near, way)) and way or nil
  end
  return ways
end

---@param cat Cat
---@param way Direction
function tricks.leap(cat, way)
  cat:moveTo(world.step(world.step(cat, way) or cat, way) or cat)
end

newHook("trick.learn", function(word)
  if word == "none" then
    return
  end
  for _, trick in ipairs(all) do
    if trick.word == word and trick.learn then
      return trick.learn()
    end
  end
  memory.tricks = memory.tricks or {}
  table.insert(memory.tricks, word)
  local forgotten = #memory.tricks > KEPT and table.remove(memory.tricks, 1)
  say("You have learnt a trick: " .. word .. (forgotten and ", in place of " .. forgotten or "") .. ".")
end)

hook("level.finish", function(previous)
  previous()
  local left, options = {}, {}
  for _, trick in ipairs(all) do
    if not tricks.knows(trick.word) and level.number >= (trick.after or 1) then
      left[#left + 1] = { trick.word, trick.help }
    end
  end
  while #options < 3 and #left > 0 do
    table.insert(options, table.remove(left, math.random(#left)))
  end
  local oldest = #tricks.known() == KEPT and tricks.known()[1]
  options[#options + 1] = oldest and { "none", "keep the tricks that you have" } or nil
  local price = oldest and " You will forget " .. oldest .. "." or ""
  ask("Learn a trick. You can use it once in each yard." .. price, options, "trick.learn")
end)

return tricks
