-- What the hero can do. The first word of each command, and its first letter, are what players type.

---@return Hero hero
---@return AnyEntity? thing
local function here()
  local hero = world.first("hero") --[[@as Hero]]
  return hero, hero:finds()
end

---@param way string
---@return string[] phrases that all mean going that way
local function going(way)
  local phrases = {}
  for _, verb in ipairs({ "go", "walk", "move", "run", "flee", "head", "step", "climb", "turn" }) do
    table.insert(phrases, verb .. " " .. way)
    table.insert(phrases, verb .. " " .. way:sub(1, 1))
    table.insert(phrases, verb .. " to the " .. way)
  end
  return phrases
end

---@param side "left"|"right"
local function walk(side)
  local hero, thing = here()
  local direction = side == "left" and "W" or "E"
  if not hero:canMove(direction) then
    refuse("The floor ends here, in a wall that has seen heroes before.")
  elseif thing and thing:is("foe") and hero.cameFrom ~= side then
    lose("You try to slip past the " .. thing.kind .. ". It was hoping you would.")
  else
    hero:move(direction)
    hero.cameFrom = side == "left" and "right" or "left"
  end
end

for _, side in ipairs({ "left", "right" }) do
  local words = going(side)
  local compass = side == "left" and "west" or "east"
  for _, phrase in ipairs(going(compass)) do
    table.insert(words, phrase)
  end
  for _, phrase in ipairs({ compass, compass:sub(1, 1), "take the " .. side, "take the " .. side .. " door" }) do
    table.insert(words, phrase)
  end
  command(side, { key = side:sub(1, 1), words = words, help = "the next room that way" }, function()
    walk(side)
  end)
end

for _, way in ipairs({ "up", "down" }) do
  local words = going(way)
  for _, phrase in ipairs({ "%sstairs", "go %sstairs", "get %s", "take stairs %s", "take the stairs %s" }) do
    table.insert(words, phrase:format(way))
  end
  table.insert(words, way == "up" and "ascend" or "descend")
  command(way, { key = way:sub(1, 1), words = words, help = "take the stairs " .. way }, function()
    local hero, thing = here()
    if not (thing and thing:is("stairs") and thing.leads == way) then
      refuse("There are no stairs " .. way .. " in this room.")
    end
    hero:move(way == "up" and "N" or "S")
    hero.cameFrom = "nowhere"
  end)
end

local TAKING = { "take", "get", "pick", "loot", "lift" }

command("grab", { key = "g", words = TAKING, help = "take what is here" }, function()
  local hero, thing = here()
  if not thing then
    refuse("You grab a handful of stale air, and put it back.")
  elseif thing:is("prize") then
    hero:hold(thing)
    award(world.turn + 1)
    win("The prize is yours, in " .. world.turn + 1 .. " commands!")
  elseif not thing:is("item") then
    refuse("The " .. thing.kind .. " will not fit in your pocket.")
  elseif #hero:items() >= params.carry then
    refuse("Your hands are full: you can carry " .. params.carry .. ".")
  else
    hero:hold(thing)
    say("You take the " .. thing.kind .. ".")
  end
end)

local ATTACKS = { "attack", "kill", "hit", "slay", "stab", "use sword" }
local COST = "a monster takes a sword; the boss, stones too"

command("fight", { key = "f", words = ATTACKS, help = COST }, function()
  local hero, foe = here()
  if not (foe and foe:is("foe")) then
    refuse("There is nothing here to fight. You win anyway.")
    return
  end
  local sword, stones = hero:items("sword")[1], hero:items("stones")[1]
  if not sword then
    lose("You raise your fists. The " .. foe.kind .. " is touched, and then it eats you.")
  elseif foe:is("boss") and not stones then
    lose("Your sword bounces off. Without the magic stones, the boss barely wakes to flatten you.")
  elseif foe:is("boss") then
    say("The stones blaze, the sword bites, and the boss comes down like a wardrobe.")
    sword:remove()
    stones:remove()
    foe:remove()
  else
    say("One good swing fells the " .. foe.kind .. ", and snaps the sword.")
    sword:remove()
    foe:remove()
  end
end)
