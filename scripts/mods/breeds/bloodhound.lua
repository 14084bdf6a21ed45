-- The bloodhound needs no sight. It follows the cat's scent, a step every second turn. Water breaks the scent.

kind("bloodhound", { is = "mutt", token = "h", help = { round = false, facing = false } })

hook("bloodhound.sight", function()
  return {}
end)

---@param dog Mutt
hook("bloodhound.turn", function(dog, previous)
  local cat = world.first("cat")
  if #world.at(cat, "water") > 0 then
    dog:because("the water has broken the scent")
    dog.action = "walking"
    dog:calmDown()
  else
    dog:alert(cat.location)
    previous()
  end
end)

---@param dog Mutt
hook("bloodhound.chase", function(dog, cat)
  dog:because("it follows the scent")
  dog.beat = 1 - dog.beat
  if dog.beat == 0 then
    dog:headFor(cat.location)
  end
end)

hook("bloodhound.look", function(dog, look, previous)
  previous()
  if dog.skip == 0 and #world.at(world.first("cat"), "water") > 0 then
    look.note = "has no scent"
  elseif dog.skip == 0 and dog:isNear(world.first("cat")) then
    look.note = "bites next"
  elseif dog.skip == 0 then
    look.note = dog.beat == 1 and "steps next" or "steps in 2"
  end
end)
