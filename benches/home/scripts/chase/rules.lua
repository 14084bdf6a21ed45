-- The cat tries a step, and then every dog does. The game ends after the turn in which the cat bumps
-- the catnip or a dog bumps the cat.

kind("tree", { token = "T", blocks = true })
kind("catnip", { token = "N", blocks = true })
kind("cat", { token = "C", blocks = true, moves = true, fields = { hasBumped = false } })
kind("dog", { token = "D", blocks = true, moves = true })

local first, random = world.first, math.random
local SIGHT = params.sight
local DIRECTIONS = { "W", "N", "E", "S" }

hook("level.build", function()
  for _, amount in ipairs(level.amounts) do
    level.scatter(amount.kind, amount.count, amount.kind == "dog" and first("cat") or nil, SIGHT + 1)
  end
end)

for name, direction in pairs({ west = "W", north = "N", east = "E", south = "S" }) do
  command(name, {}, function()
    local cat = first("cat")
    if not cat:move(direction) and world.step(cat, direction) == first("catnip").location then
      cat.hasBumped = true
    end
  end)
end

hook("dog.turn", function(dog)
  local cat = first("cat")
  local across, down = cat.x - dog.x, cat.y - dog.y
  local wide, high = across < 0 and -across or across, down < 0 and -down or down
  local distance = wide + high
  if distance > SIGHT then
    dog:move(DIRECTIONS[random(4)])
  elseif distance == 1 then
    cat.hasBumped = true
  elseif wide >= high then
    dog:move(across > 0 and "E" or "W")
  else
    dog:move(down > 0 and "S" or "N")
  end
end)

hook("turn.end", function()
  if first("cat").hasBumped then
    lose()
  end
end)
