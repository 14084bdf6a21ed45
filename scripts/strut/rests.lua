-- From level `params.restsFrom` the cat tires: after a meow, a hiss or a claw, that one must rest.
-- Without rests, a cat that claws whatever comes near can never lose.
--
-- Rests wrap the command and not the cat's hooks, so they hold whatever a mod makes those do.

---@class Cat
local Cat = extend("cat", { fields = { meowRest = 0, hissRest = 0, clawRest = 0 }, help = {} })

local REST_OF = { meow = "meowRest", hiss = "hissRest", claw = "clawRest" }
local RESTS = { "meowRest", "hissRest", "clawRest" }

---@param response "meow"|"hiss"|"claw"
---@return integer turns until it can be used again
function Cat:restOf(response)
  return self[REST_OF[response]]
end

---@param name string
hook("turn.command", function(name, previous)
  local cat, used = world.first("cat"), REST_OF[name]
  if used and cat[used] > 0 then
    refuse(
      "Too tired to " .. name .. " for " .. cat[used] .. (cat[used] == 1 and " more turn." or " more turns.")
    )
  end
  previous()
  for index = 1, #RESTS do
    local rest = RESTS[index]
    if cat[rest] > 0 then
      cat[rest] = cat[rest] - 1
    end
  end
  if used and level.number >= params.restsFrom then
    cat[used] = params[name].rest
  end
end)

hook("level.prepare", function(previous)
  previous()
  local tires = params.meow.rest + params.hiss.rest + params.claw.rest > 0
  if tires and level.number >= params.restsFrom and not memory.knowsOfRests then
    memory.knowsOfRests = true
    say("You are tiring: from now on, meow, hiss and claw each need a rest after use.")
  end
end)
