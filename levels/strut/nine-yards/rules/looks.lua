-- How Nine Yards is shown. Nothing here can change the game.

hook("view.status", function(previous)
  previous()
  local cat = world.first("cat")
  status("Purse", cat.purse .. "/" .. params.purse.most .. " fish", "cyan")
  status("Noise", store.wasSeen and "heard" or "none", store.wasSeen and "orange" or "green")
  if cat.houndIn > 0 then
    status("Hound", "in " .. cat.houndIn, cat.houndIn <= 5 and "red" or "plain")
  end
end)

hook("catnip.look", function(_, look, previous)
  previous()
  if level.number == level.count and level.count > 1 then
    look.name, look.sprite, look.emoji = "Home", "home", "🏡"
  end
end)
