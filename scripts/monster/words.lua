-- Putting things into words.

local words = {}

---@param hero Entity
---@return string
function words.inventory(hero)
  local names = {}
  for _, item in ipairs(hero:items()) do
    names[#names + 1] = item:is("stones") and "magic stones"
      or (item:is("prize") and "the " or "a ") .. item.kind
  end
  local last = table.remove(names)
  return #names > 0 and table.concat(names, ", ") .. " and " .. last or last or "nothing"
end

return words
