-- The solver's key for mods that add to the game: the whole world, without what has no say in who wins.
-- A mod that requires this file needs no `solve.key` of its own, whatever fields and kinds it adds.

local position = {}

position.IGNORED = "action attitude bitten closest response streak"

---@param ignored string names of kinds, fields and entries of `store`, separated by spaces
---@return string
function position.key(ignored)
  local digest = world.digest(ignored)
  return world.first("cat").attitude == "panic" and digest .. "!" or digest
end

-- It covers all that an earlier handler's key does, so it has no use for `previous`.
hook("solve.key", function(_)
  return position.key(position.IGNORED)
end)

return position
