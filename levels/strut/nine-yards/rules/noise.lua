-- Noise carries. After a yard in which a dog barked or bit, the dog in the next yard's kennel is up, and the hound
-- comes sooner for the rest of the run.

newParams({
  loud = false, -- whether that dog is up in this yard, whatever came before; proofs use it
  restless = false, -- whether every yard counts as a noisy one
})

local SOONER = 2 -- turns, for each noisy yard

local noise = {}

-- Whether the yard that is ending has left noise behind.
newHook("noise.carries", function()
  return params.restless or store.wasSeen == true
end)

---Once a yard is finished, this tells of the next one.
---@return boolean
function noise.isKennelUp()
  return params.loud or memory.wasLoud == true
end

---With that dog up a yard has another par, and no way to cross it unseen is known.
---@param yard Choice|Level
---@param isLoud boolean
---@return { par: integer?, unseen: integer? }
function noise.parsOf(yard, isLoud)
  if isLoud and yard.pars.loud then
    return { par = yard.pars.loud }
  end
  return { par = yard.par, unseen = yard.pars.unseen }
end

kind("kennel", {
  token = "A",
  color = "red",
  emoji = "🛖",
  blocks = { "cat" },
  opaque = false,
  cost = 5, -- its own dog starts on it, so it cannot block dogs; this makes them walk round it
  fields = { facing = oneOf("S", "N", "E", "W"), round = {} },
  help = {
    facing = "The way that its dog looks.",
    round = "The cells that its dog walks to.",
  },
})

hook("level.build", function(previous)
  previous()
  store.isLoud = noise.isKennelUp() or nil
  for _, kennel in ipairs(store.isLoud and world.all("kennel") or {}) do
    world.spawn("mutt", kennel, { facing = kennel.facing, round = kennel.round })
  end
end)

hook("level.start", function(previous)
  previous()
  if memory.wasLoud and world.first("kennel") then
    say("The noise has carried: the kennel's dog is up, and the hound will be sooner.")
  end
end)

hook("dog.bark", function(_, _, previous)
  store.wasSeen = true
  previous()
end)

hook("dog.bite", function(_, _, previous)
  store.wasSeen = true
  previous()
end)

-- A dog that came because it heard something is angry already, and so does not bark when it sees the cat.
---@param dog Mutt
hook("mutt.chase", function(dog, cat, previous)
  store.wasSeen = store.wasSeen or dog:sees(cat) or nil
  previous()
end)

hook("level.finish", function(previous)
  previous()
  memory.wasLoud = call("noise.carries") or nil
  memory.loudYards = (memory.loudYards or 0) + (memory.wasLoud and 1 or 0)
end)

hook("hound.delay", function(previous)
  return math.max(0, previous() - SOONER * (memory.loudYards or 0))
end)

hook("kennel.look", function(_, look)
  look.note = store.isLoud and "shut and empty" or "its dog sleeps"
end)

return noise
