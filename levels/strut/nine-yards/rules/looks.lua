-- How Nine Yards is shown. Nothing here can change the game.

local tricks = require("trick")

hook("view.status", function()
  local cat = world.first("cat")
  status("Lives", cat.lives .. " ♥", "red")
  status("Mood", cat.attitude, cat.attitude == "panic" and "orange" or "cyan")
  local ready = {}
  for _, response in ipairs({ { "meow", cat.meows }, { "hiss", cat.hisses }, { "claw", cat.claws } }) do
    local name, left = table.unpack(response)
    ready[#ready + 1] = left > 1 and name .. " x" .. left or left == 1 and name or nil
  end
  for _, name in ipairs(tricks.known()) do
    ready[#ready + 1] = name ~= "encore" and not store[name] and name or nil
  end
  status("Ready", #ready > 0 and table.concat(ready, ", ") or "nothing", "green")
  status("Seen", store.wasSeen and "yes" or "not yet")
end)

hook("catnip.look", function(_, look, previous)
  previous()
  if level.number == 9 then
    look.name, look.sprite, look.emoji = "Home", "home", "🏡"
  end
end)
