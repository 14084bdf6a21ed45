-- Fish, keys, gates and signs.

require("pictures")
require("strut.position")

newParams({ points = { fish = 100 } })

kind("fish", { token = "f", color = "cyan", emoji = "🐟" })

hook("fish.visit", function(fish, visitor)
  if visitor:is("cat") then
    fish:remove()
    award(params.points.fish)
    say("A fish! +" .. params.points.fish)
  end
end)

---@class Cat
---@field keys integer
extend("cat", { fields = { keys = 0 }, help = { keys = "The keys that it starts with." } })

kind("key", { token = "K", color = "yellow", emoji = "🔑" })

hook("key.visit", function(key, visitor)
  if visitor:is("cat") then
    key:remove()
    visitor.keys = visitor.keys + 1
    say("A key. It opens one gate.")
  end
end)

-- It does not block the cat, but turns one without a key back. So it stops a leap just as it does a step.
kind("gate", { token = "G", color = "yellow", emoji = "🔒", blocks = { "dog" }, opaque = true })

hook("gate.visit", function(gate, visitor)
  if not visitor:is("cat") then
    return
  elseif visitor.keys == 0 then
    refuse("The gate is locked. It takes a key.")
  end
  visitor.keys = visitor.keys - 1
  gate:remove()
  say("The gate swings open, for dogs too.")
end)

kind("sign", {
  token = "?",
  emoji = "📜",
  fields = { text = "" },
  help = { text = "What it says when the cat steps on it." },
})

hook("sign.visit", function(sign, visitor)
  if visitor:is("cat") then
    say("The sign says: " .. sign.text)
  end
end)

hook("sign.look", function(_, look)
  look.note = "step on it to read"
end)

hook("view.status", function(previous)
  previous()
  local keys = world.first("cat").keys
  if keys > 0 or world.first("key") then
    status("Keys", keys, "yellow")
  end
end)
