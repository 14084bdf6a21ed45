-- Small rules that more than one game needs.

local rules = {}

---Reports a level that has none of a kind, or more than one.
---@param name string
---@param token string how a map draws it
function rules.exactlyOne(name, token)
  local found = world.all(name)
  if #found == 0 then
    local fix = level.isDrawn and "put one `" .. token .. "` on the map"
      or "add `" .. name .. ": 1` to `place`"
    level.problem("this level has no " .. name, fix)
  elseif #found > 1 then
    level.problem("this level has a second " .. name, "keep just one `" .. token .. "`", found[2])
  end
end

---@param name string
---@return boolean whether the level allows this command
function rules.isOffered(name)
  for _, offered in ipairs(params.commands or { name }) do
    if offered == name then
      return true
    end
  end
  return false
end

return rules
