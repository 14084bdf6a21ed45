-- Cover, such as a box or a tree: a cat in it is neither seen nor bitten.

kind("cover", { blocks = { "dog" } })

---@param place Place
---@return boolean
local function isCovered(place)
  return world.first("cover") ~= nil and #world.at(place, "cover") > 0 -- most yards have none
end

hook("mutt.notice", function(_, place, previous)
  return not isCovered(place) and previous()
end)

hook("dog.canBite", function(_, cat, previous)
  return not isCovered(cat) and previous()
end)
