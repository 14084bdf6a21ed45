-- What a level may ask for besides the catnip, with `params: { goals: { fish: 2, unseen: true, unhurt: true } }`.
--
-- The goals watch the methods as well as the hooks, so they hold even if a mod replaces one or the other.

---@class Cat
---@field fishTaken integer only in a level that asks for fish
local Cat = extend("cat")
---@class Dog
local Dog = extend("dog")

local function failUnseen()
  if params.goals.unseen then
    lose("A dog has barked, and the goal was to cross unseen.")
  end
end

local function failUnhurt()
  if params.goals.unhurt then
    lose("You are bitten, and the goal was to cross unhurt.")
  end
end

local bark, loseLife = Dog.bark, Cat.loseLife

function Dog:bark(cat)
  bark(self, cat)
  failUnseen()
end

function Cat:loseLife()
  failUnhurt()
  loseLife(self)
end

hook("dog.bark", function(_, _, previous)
  previous()
  failUnseen()
end)

hook("view.status", function(previous)
  previous()
  local goals = params.goals
  if goals.fish > 0 then
    local taken = world.first("cat").fishTaken
    status("Fish", (taken >= goals.fish and "[x] " or "[ ] ") .. taken .. " of " .. goals.fish, "yellow")
  end
  for _, goal in ipairs({ { "Unseen", goals.unseen }, { "Unhurt", goals.unhurt } }) do
    if goal[2] then
      status(goal[1], "[ ] goal", "yellow")
    end
  end
end)

-- The rest slows every step a little, so it is left out unless the level asks for fish.
if params.goals.fish == 0 then
  return
end

extend("cat", { fields = { fishTaken = 0 }, help = {} })

hook("level.check", function(previous)
  previous()
  if not pcall(world.first, "fish") then
    level.problem(
      "this level asks for fish, and there are none",
      "add `props` to `mods`, and draw `f`",
      "goals.fish"
    )
  end
end)

-- This runs before the fish's own `visit`, so it counts the fish of any mod.
hook("cell.enter", function(entity, previous)
  previous()
  if entity:is("cat") then
    entity.fishTaken = entity.fishTaken + #world.at(entity, "fish")
  end
end)

hook("catnip.visit", function(_, visitor, previous)
  if visitor:is("cat") and visitor.fishTaken < params.goals.fish then
    say("Not yet: the fish come first.")
  else
    previous()
  end
end)

hook("solve.estimate", function(previous)
  local cat, catnip, fish = world.first("cat"), world.first("catnip"), world.all("fish")
  local missing = params.goals.fish - cat.fishTaken
  if missing <= 0 then
    return previous()
  elseif #fish < missing then
    return false, "there are fewer fish than its goal asks for"
  end
  local least
  for _, one in ipairs(fish) do
    local there, onward = cat:walkingDistanceTo(one), cat:walkingDistanceTo(catnip, one)
    least = there and onward and math.min(least or math.maxinteger, there + onward) or least
  end
  return least or false, "no fish can be brought to the catnip"
end)

require("strut.position")
