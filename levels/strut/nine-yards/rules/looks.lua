-- How Nine Yards is shown. Nothing here can change the game.

local noise = require("noise")

hook("view.status", function(previous)
  previous()
  local cat = world.first("cat")
  local pars = noise.parsOf(level, store.isLoud)
  status("Purse", cat.purse .. "/" .. call("purse.size") .. " fish", "cyan")
  if cat.houndIn > 0 then
    status(
      world.first("hound") and "Next hound" or "Hound",
      "in " .. cat.houndIn,
      cat.houndIn <= 5 and "red" or "plain"
    )
  elseif cat.dogcatcherIn > 0 then
    status("Dogcatcher", "in " .. cat.dogcatcherIn, "red")
  end
  if pars.par ~= level.par then
    status("Loud par", pars.par)
  end
  if store.wasSeen then
    status("Unseen", "no", "orange")
  else
    status("Unseen", pars.unseen and "par " .. pars.unseen or "so far", "green")
  end
end)

hook("catnip.look", function(_, look, previous)
  previous()
  if level.number == level.count and level.count > 1 then
    look.name, look.sprite, look.emoji = "Home", "home", "🏡"
  end
end)
