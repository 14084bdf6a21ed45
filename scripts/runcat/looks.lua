-- How things are drawn. Of three sizes in characters, the largest that shows the whole level is used.
-- Rows stand between bars. The cat is drawn facing right, and is mirrored to face left.

local physics = require("physics")
local pixels = require("pixels")

sprite("cat", {
  stand = [[
    |/\_/\|
    |(o.o)|
    |~U U |]],
  walk = { "|/\\_/\\|\n|(o.o)|\n|~/ \\ |", "|/\\_/\\|\n|(o.o)|\n|-| | |" },
  jump = "|/\\_/\\|\n|(^.^)|\n|~/ / |",
}, {
  stand = [[
    |   /\_/\|
    |\_( o.o)|
    | (_,,_,)|]],
  walk = {
    [[
    |   /\_/\|
    |\_( o.o)|
    | /\  /\ |]],
    [[
    |   /\_/\|
    |~-( o.o)|
    |  ||  |||]],
    [[
    |   /\_/\|
    |(_( o.o)|
    | \/  \/ |]],
    [[
    |   /\_/\|
    |~-( o.o)|
    | ||  || |]],
  },
  jump = [[
    |   /\_/\|
    |__( ^.^)|
    |//   \\ |]],
  fall = [[
    ||  /\_/\|
    |\_( O.O)|
    | \\  // |]],
}, {
  stand = [[
    | _     /\_/\ |
    |( (   ( o.o )|
    | \ \___> ^ < |
    |  (        ) |
    |  (_)_)-(_)_)|]],
  walk = {
    [[
    | _     /\_/\ |
    |( (   ( o.o )|
    | \ \___> ^ < |
    |  (  ____  ) |
    | /_/\_\/_/\_\|]],
    [[
    |  _    /\_/\ |
    | ) )  ( o.o )|
    | \ \___> ^ < |
    |  (  ____  ) |
    |  |_||  |_|| |]],
    [[
    | _     /\_/\ |
    |( (   ( o.o )|
    | \ \___> ^ < |
    |  (  ____  ) |
    |  \_\/  \_\/ |]],
    [[
    |  _    /\_/\ |
    | ) )  ( o.o )|
    | \ \___> ^ < |
    |  (  ____  ) |
    |  ||_|  ||_| |]],
  },
  jump = [[
    |       /\_/\ |
    |___   ( ^.^ )|
    |--.\___> ^ < |
    |  (  ____  \ |
    |/_//_/   \_\\|]],
  fall = [[
    | ||    /\_/\ |
    | ||   ( O.O )|
    | \ \___> o < |
    |  (  ____  ) |
    | \_\      /_/|]],
}, pixels.cat)

-- Scenery is stretched to fill its cell.
sprite("grass", { stand = "|▓|\n|▒|\n|░|" }, pixels.grass)
sprite("soil", { stand = "|░|" }, pixels.soil)

sprite("door", { stand = "|,--,|\n|HOME|\n||  ||" }, {
  stand = [[
    | ,----, |
    | |HOME| |
    | |    | |]],
}, {
  stand = [[
    |  ,-------,  |
    |  | HOME  |  |
    |  |  ,-,  |  |
    |  |  | |  |  |
    |  |  | |  |  |]],
}, pixels.door)

sprite("lockedDoor", { stand = "|,--,|\n|LOCK|\n||()||" }, {
  stand = [[
    | ,----, |
    | |LOCK| |
    | |#()#| |]],
}, {
  stand = [[
    |  ,-------,  |
    |  | LOCKED|  |
    |  |##,-,##|  |
    |  |##[o]##|  |
    |  |#######|  |]],
}, pixels.lockedDoor)

sprite("key", { stand = "|O-m|" }, { stand = "|O-m|" }, { stand = "|(O)==m|" }, pixels.key)
sprite("weight", { stand = "|[kg]|" }, { stand = "|[kg]|" }, { stand = "| _n_ |\n|/_kg\\|" }, pixels.weight)
sprite("plate", { stand = "|[__]|" }, { stand = "|[______]|" }, { stand = "|[___________]|" }, pixels.plate)

---@param bars string
---@param height integer
---@param isOpen boolean
---@return table
local function gate(bars, height, isOpen)
  local lower = isOpen and string.rep(" ", #bars) or bars
  return { stand = "|" .. bars .. "|\n" .. string.rep("|" .. lower .. "|\n", height - 1) }
end

sprite("gate", gate("|##|", 3, false), gate("|##|", 3, false), gate("|#|#|#|", 5, false), pixels.gate)
sprite("openGate", gate("|##|", 3, true), gate("|##|", 3, true), gate("|#|#|#|", 5, true), pixels.openGate)

sprite("backdrop", pixels.backdrop)
sprite("ending", pixels.cheer)
sprite("cleared", {
  stand = [[
    |  *   \ /\_/\ /   *  |
    |    *  ( ^.^ )  *    |
    | *      > v <      * |]],
}, pixels.cheer)

---@param cat Cat
hook("cat.look", function(cat, look)
  look.mirrored = cat.facing == "left"
  look.note = "facing " .. cat.facing
end)

hook("ground.look", function(ground, look)
  local above = world.step(ground, "N")
  local isBuried = above and world.at(above, "ground")[1]
  look.sprite = isBuried and "soil" or "grass"
  look.color = isBuried and "brown" or "green"
end)

hook("door.look", function(door, look)
  if door.locked then
    look.token, look.sprite, look.note = "L", "lockedDoor", "locked"
  end
end)

hook("gate.look", function(_, look)
  local isOpen = physics.areGatesOpen()
  look.sprite, look.note = isOpen and "openGate" or "gate", isOpen and "open" or "shut"
end)

hook("view.status", function()
  local item = world.first("cat"):items()[1]
  if item then
    status("Carrying", item.kind)
  end
end)
