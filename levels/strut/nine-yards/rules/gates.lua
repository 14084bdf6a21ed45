-- Two gates lead out of each yard. Each shows its dogs, a prize and a dare. The harder yard has the better prize.

local dares = require("dares")
local knacks = require("knacks")
local noise = require("noise")
local purse = require("purse")
local tricks = require("tricks")

newParams({ gates = { tricksKept = 3, fish = 2, offerTricks = true } })

local SIDES = { "left", "right" }
local TURNS_A_DOG = 3 -- what one more dog counts for, against a longer par

---@param list any[]
---@return any item removed from the list; nil if it is empty
local function draw(list)
  return #list > 0 and table.remove(list, math.random(#list)) or nil
end

---@param yard Choice
---@return string dogs such as "2 mutts, terrier"
---@return integer difficulty
local function sizeUp(yard)
  local dogs, difficulty = {}, yard.par or 0
  for name, count in pairs(yard.kinds) do
    if world.inherits(name, "dog") then
      table.insert(dogs, count > 1 and count .. " " .. name .. "s" or name)
      difficulty = difficulty + TURNS_A_DOG * count
    end
  end
  return #dogs > 0 and table.concat(dogs, ", ") or "no dogs", difficulty
end

---Two different places, the easier first. A place is left out if this run has been there.
---@return Choice[]
local function drawYards()
  local yards, pool = {}, level.choices
  memory.places = memory.places or {}
  memory.places[level.name] = true
  local spare = { pool[1], pool[#pool] }
  while #yards < 2 and #pool > 0 do
    local yard = draw(pool)
    yards[#yards + 1] = not memory.places[yard.name] and (not yards[1] or yards[1].name ~= yard.name) and yard
      or nil
  end
  yards = #yards == 2 and yards or spare
  table.sort(yards, function(a, b)
    return select(2, sizeUp(a)) < select(2, sizeUp(b))
  end)
  return yards
end

---@return string[] prizes "fish", "life" or a trick's name, the lesser first
local function drawPrizes()
  local unknown, isHurt = {}, world.first("cat").lives < params.lives
  for _, name in ipairs(params.gates.offerTricks and tricks.names or {}) do
    local isUsable = call("trick.price", name) <= call("purse.size") and (name ~= "snack" or params.lives > 1)
    unknown[#unknown + 1] = isUsable and not tricks.knows(name) and name or nil
  end
  local trick, other = draw(unknown), draw(unknown)
  if not other then
    return { "fish", trick or isHurt and "life" or "fish" }
  elseif call("trick.price", trick) > call("trick.price", other) then
    trick, other = other, trick
  end
  -- A cat that knows no trick, or has a full purse, has no use for fish.
  local wantsFish = #tricks.known() > 0 and world.first("cat").purse < call("purse.size")
  local pairings = { { trick, other } }
  pairings[#pairings + 1] = wantsFish and { "fish", other } or nil
  pairings[#pairings + 1] = wantsFish and { "fish", trick } or nil
  pairings[#pairings + 1] = isHurt and #tricks.known() > 0 and { other, "life" } or nil
  return draw(pairings)
end

---@param prize string
---@return string
local function describe(prize)
  if prize == "fish" then
    return params.gates.fish .. " fish"
  elseif prize == "life" then
    return "a life back"
  end
  return "learn "
    .. prize
    .. " ("
    .. call("trick.price", prize)
    .. " fish a use): "
    .. tricks.byName[prize].help
end

hook("level.finish", function(previous)
  previous()
  if #level.choices == 0 then
    return
  end
  local yards, prizes, lines, options = drawYards(), drawPrizes(), {}, {}
  local missing = level.number + 1 ~= level.count and knacks.missing() or {} -- after the last yard, one is no use
  store.gates = {}
  for index, side in ipairs(SIDES) do
    local yard = yards[index]
    local pars = noise.parsOf(yard, noise.isKennelUp())
    local dare = dares.draw(yard, draw(missing), store.gates.left and store.gates.left.dare)
    store.gates[side] = { yard = yard.id, prize = prizes[index], dare = dare }
    lines[index] = ("To the %s, %s: %s%s%s.\n  Prize: %s.\n  Dare: %s."):format(
      side,
      yard.name,
      (sizeUp(yard)),
      pars.par and "; par " .. pars.par or "",
      pars.unseen and ", or " .. pars.unseen .. " unseen" or "",
      describe(prizes[index]),
      dares.describe(dare)
    )
    options[index] = { side, yard.name }
  end
  ask("Two gates lead on.\n" .. table.concat(lines, "\n"), options, "gate.choose")
end)

newHook("gate.choose", function(side)
  local gate = store.gates[side]
  store.nextYard, memory.dare = gate.yard, gate.dare
  if gate.prize == "fish" then
    purse.add(params.gates.fish)
    purse.keep()
  elseif gate.prize == "life" then
    memory.lives = memory.lives + 1
  else
    call("trick.learn", gate.prize)
  end
end)

hook("level.deal", function()
  return store.nextYard
end)

hook("trick.learn", function(_, previous)
  previous()
  local room = params.gates.tricksKept + (knacks.has("scholar") and 1 or 0)
  if #(memory.tricks or {}) > room then
    local options = {}
    for index, name in ipairs(memory.tricks) do
      options[index] = { name, tricks.byName[name] and tricks.byName[name].help or "" }
    end
    ask("You can keep " .. room .. " tricks in mind. Which will you forget?", options, "trick.forget")
  end
end)

newHook("trick.forget", function(forgotten)
  for index, name in ipairs(memory.tricks) do
    if name == forgotten then
      table.remove(memory.tricks, index)
      return
    end
  end
end)
