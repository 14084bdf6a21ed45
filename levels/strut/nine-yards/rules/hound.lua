-- The night is short. Some turns after the yard's longest par, the dogcatcher's hound comes in where the cat did.
-- Counting from the longest par, which is the unseen one, punishes dawdling and not stealth.

newParams({ hound = 10 }) -- turns after that par; with 0 it never comes

---@class Cat
---@field houndIn integer turns until the hound comes; 0 if it has come, or never will
---@field entrance Location
extend("cat", { fields = { houndIn = 0, entrance = "" }, help = {} })

local WARNING = 5 -- turns before it comes, its way in is marked

hook("level.start", function(previous)
  previous()
  local cat, longest = world.first("cat"), level.par
  if longest and params.hound > 0 then
    for _, par in pairs(level.pars) do
      longest = math.max(longest, par)
    end
    cat.houndIn, cat.entrance = longest + params.hound, cat.location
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

hook("turn.end", function(previous)
  previous()
  local cat = world.first("cat")
  if cat.houndIn > 1 or cat.houndIn == 1 and letIn(cat) then
    cat.houndIn = cat.houndIn - 1
  end
end)

hook("view.overlay", function(previous)
  previous()
  local cat = world.first("cat")
  if cat.houndIn > 0 and cat.houndIn <= WARNING then
    paint(cat.entrance, { background = "red", token = "k", note = "the hound comes here" })
  end
end)
