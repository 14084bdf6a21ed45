-- A bite throws the dog back a cell, which opens a passage that it was plugging. It is soon on its feet again.

newParams({ bite = { sleep = 2 } })

---@param dog Dog
---@param cat Cat
hook("dog.bite", function(dog, cat, previous)
  previous()
  local across = dog.x > cat.x and "E" or dog.x < cat.x and "W" or nil
  local down = dog.y > cat.y and "S" or dog.y < cat.y and "N" or nil
  if not (across and dog:move(across)) and down then
    dog:move(down)
  end
end)
