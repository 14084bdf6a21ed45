-- Putting things into words.

local words = {}

---@param hero Entity
---@return string
function words.inventory(hero)
  local names, swords = {}, #hero:items("sword")
  if swords > 0 then
    names[1] = swords == 1 and "a sword" or swords .. " swords"
  end
  for _, item in ipairs(hero:items()) do
    if not item:is("sword") then
      names[#names + 1] = item:is("stones") and "magic stones" or "the " .. item.kind
    end
  end
  local last = table.remove(names)
  return #names > 0 and table.concat(names, ", ") .. " and " .. last or last or "nothing"
end

return words
