-- The night is short. Some turns after the yard's longest par, the dogcatcher's hound comes in where the cat did.
-- Counting from the longest par, which is the unseen one, punishes dawdling and not stealth.
--
-- After the hound, the dogcatcher himself comes by, again and again. Hiding from him costs a life, and gives back the
-- meow, hiss and claw. So no hiding place is safe for ever, and a cat that has used those up is never stuck.

-- Turns from that par to the hound, and from the hound to the dogcatcher. With 0, neither comes.
newParams({ hound = 10 })

---@class Cat
---@field houndIn integer turns until the hound comes; 0 if it has come, or never will
---@field dogcatcherIn integer turns until he comes; 0 before the hound has
---@field entrance Location
extend("cat", { fields = { houndIn = 0, dogcatcherIn = 0, entrance = "" }, help = {} })

local WARNING = 5 -- turns before it comes, its way in is marked
local BETWEEN_VISITS = 12 -- turns

newHook("hound.delay", function()
  return params.hound
end)

hook("level.start", function(previous)
  previous()
  local cat, longest = world.first("cat"), level.par
  if longest and params.hound > 0 then
    for _, par in pairs(level.pars) do
      longest = math.max(longest, par)
    end
    cat.houndIn, cat.entrance = longest + call("hound.delay"), cat.location
  end
end)

---@param cat Cat
---@return boolean whether there was room for it
local function letIn(cat)
  local hound = world.spawn("hound", cat.entrance)
  for _, way in ipairs({ "N", "E", "S", "W" }) do
    local beside = world.step(cat.entrance, way)
    hound = hound or beside and world.spawn("hound", beside)
  end
  if hound then
    hound.skip = 1 -- so that it cannot bite before the player has seen it
    say("The dogcatcher's hound comes over the fence!")
  end
  return hound ~= nil
end

---@param cat Cat
local function lieLow(cat)
  say("The dogcatcher comes by. Lying low costs a life, but you get your meow, hiss and claw back.")
  cat.meows, cat.hisses, cat.claws = 1, math.max(1, cat.hisses), math.max(1, cat.claws)
  cat:loseLife()
end

hook("turn.end", function(previous)
  previous()
  local cat = world.first("cat")
  if cat.houndIn > 1 then
    cat.houndIn = cat.houndIn - 1
  elseif cat.houndIn == 1 and letIn(cat) then
    cat.houndIn, cat.dogcatcherIn = 0, params.hound
  elseif cat.dogcatcherIn > 1 then
    cat.dogcatcherIn = cat.dogcatcherIn - 1
  elseif cat.dogcatcherIn == 1 then
    cat.dogcatcherIn = BETWEEN_VISITS
    lieLow(cat)
  end
end)

hook("view.overlay", function(previous)
  previous()
  local cat = world.first("cat")
  if cat.houndIn > 0 and cat.houndIn <= WARNING then
    paint(cat.entrance, { background = "red", token = "k", note = "the hound comes here" })
  end
end)
