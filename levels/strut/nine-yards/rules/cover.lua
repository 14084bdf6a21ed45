-- Cover, such as a box or a tree: a cat in it is neither seen nor bitten.

kind("cover", { blocks = { "dog" } })

local Mutt = extend("mutt")
local notices = Mutt.notices

---@param place Place
---@return boolean
function Mutt:notices(place)
  return not world.at(place, "cover")[1] and notices(self, place)
end

hook("turn.command", function(_, previous)
  previous()
  local cat = world.first("cat")
  if world.at(cat, "cover")[1] then
    cat.bitten = true -- no dog bites a cat that counts as bitten in this turn
  end
end)
