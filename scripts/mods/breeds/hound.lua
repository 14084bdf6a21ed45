-- The dogcatcher's hound is a bloodhound with eyes. While it sees the cat, it takes two steps a turn.

kind("hound", { is = "bloodhound", token = "k", help = { facing = "The way that it looks at first." } })

---@param dog Mutt
hook("hound.sight", function(dog)
  return dog:visibleCells(4, dog.facing)
end)

---@param dog Mutt
hook("hound.chase", function(dog, cat, previous)
  if not dog:sees(cat) then
    return previous()
  end
  dog:because("it sees the cat, and runs")
  if cat.attitude ~= "panic" then
    dog:bark(cat)
  end
  dog:headFor(cat.location)
  dog:headFor(cat.location)
end)
