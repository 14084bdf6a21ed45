-- Words that people try. Each does what was meant or explains, since its first letter could kill.

local words = require("words")

local RETREATS = {
  "flee",
  "run",
  "retreat",
  "escape",
  "leave",
  "return",
  "go back",
  "run away",
  "run back",
  "runaway",
  "fall back",
}

command("back", { words = RETREATS, help = "leave by the way you came" }, function()
  local side = world.first("hero").cameFrom
  if side == "nowhere" then
    refuse("Which way? Say left or right.")
  end
  call("command." .. side)
end)

command("help", { key = "h", free = true, words = { "commands", "rules", "list", "?" } }, function()
  say("Move with left, right, up and down. Use grab to take things, and fight when you must.")
  say("Also: back, look, inventory, undo, hint, restart, save, quit. A first letter will do for a move.")
  call("command.inventory")
end)

command("inventory", { key = "i", free = true, words = { "inv", "items", "bag" } }, function()
  say("You carry " .. words.inventory(world.first("hero")) .. ".")
end)

command("look", { free = true, words = { "examine", "search", "read", "describe" } }, function()
  say(call("view.describe"))
end)

local EXPLANATIONS = {
  {
    "drop",
    { "discard", "dump", "put", "give", "throw" },
    "Heroes never put things down. Only a fight frees a hand.",
  },
  { "go", { "walk", "move", "climb", "forward", "further" }, "Which way? Say left, right, up or down." },
  { "use", { "unlock", "open", "light", "drink", "eat", "feed" }, "Swords and stones are used by fighting." },
  { "rest", { "wait", "sleep", "lie", "listen", "relax" }, "Nothing here moves until you do." },
  {
    "dodge",
    { "duck", "defend", "block", "hide", "sneak" },
    "There is no way past a foe. Fight it, or go back.",
  },
  { "talk", { "greet", "hello", "hi", "dance", "laugh" }, "It goes down badly. Try help." },
  {
    "load",
    { "redo", "reset", "restore", "retry", "reload" },
    "Say undo for one command, or restart for the dungeon.",
  },
}

for _, explanation in ipairs(EXPLANATIONS) do
  command(explanation[1], { free = true, words = explanation[2] }, function()
    say(explanation[3])
  end)
end
