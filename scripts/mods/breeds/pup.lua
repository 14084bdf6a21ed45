-- The pup of a clawed dog never bites, and never stands in the cat's way for long.

kind("pup", { is = "mutt", token = "p" })

hook("pup.sight", function()
  return {}
end)

---@param dog Mutt
hook("pup.turn", function(dog)
  local cat = world.first("cat")
  dog:calmDown()
  dog:because("it keeps out of reach of those claws")
  if dog:distanceTo(cat) <= 2 then
    dog:fleeFrom(cat)
  end
end)

hook("pup.look", function(_, look, previous)
  previous()
  look.note = "runs from you"
end)
