-- Noise carries. After a yard in which a dog barked or bit, the dog in the next yard's kennel is up.

newParams({ loud = false }) -- whether it is up even after a quiet yard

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
  store.isLoud = params.loud or memory.wasLoud
  for _, kennel in ipairs(store.isLoud and world.all("kennel") or {}) do
    world.spawn("mutt", kennel, { facing = kennel.facing, round = kennel.round })
  end
end)

hook("level.start", function(previous)
  previous()
  if memory.wasLoud and world.first("kennel") then
    say("The noise has carried: the dog in the kennel is up.")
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
  memory.wasLoud = store.wasSeen
end)

hook("kennel.look", function(_, look)
  look.note = store.isLoud and "empty" or "its dog sleeps"
end)
