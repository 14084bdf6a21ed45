-- Cover, such as a box or a tree: a cat in it is neither seen nor bitten.

kind("cover", { blocks = { "dog" } })

---@param place Place
---@return boolean
local function isCovered(place)
  return world.first("cover") ~= nil and #world.at(place, "cover") > 0 -- most yards have none
end

local Mutt = extend("mutt")
local notices = Mutt.notices

---@param place Place
---@return boolean
function Mutt:notices(place)
  return not isCovered(place) and notices(self, place)
end

hook("turn.command", function(_, previous)
  previous()
  local cat = world.first("cat")
  if isCovered(cat) then
    cat.bitten = true -- no dog bites a cat that counts as bitten in this turn
  end
end)
