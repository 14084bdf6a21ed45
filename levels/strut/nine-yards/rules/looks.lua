-- How Nine Yards is shown. Nothing here can change the game.

hook("view.status", function(previous)
  previous()
  local cat = world.first("cat")
  local unseenPar = level.pars.unseen
  status("Purse", cat.purse .. "/" .. params.purse.most .. " fish", "cyan")
  if store.wasSeen then
    status("Unseen", "no", "orange")
  else
    status("Unseen", unseenPar and "par " .. unseenPar or "so far", "green")
  end
  if cat.houndIn > 0 then
    status(
      world.first("hound") and "Hound 2" or "Hound",
      "in " .. cat.houndIn,
      cat.houndIn <= 5 and "red" or "plain"
    )
  end
end)

hook("catnip.look", function(_, look, previous)
  previous()
  if level.number == level.count and level.count > 1 then
    look.name, look.sprite, look.emoji = "Home", "home", "🏡"
  end
end)
