-- Words that people try. Each does what was meant or explains, since its first letter could kill.

local floors = require("floors")
local words = require("words")

local RETREATS = {
  "flee",
  "run",
  "retreat",
  "escape",
  "leave",
  "leave the room",
  "return",
  "go back",
  "run away",
  "run back",
  "runaway",
  "fall back",
  "get out",
  "get away",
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
  say(
    "Also: back, again, look, where, inventory, undo, hint, restart, save, quit. A first letter will do for a move."
  )
  call("command.inventory")
end)

local CARRIED = { "inv", "items", "bag", "take inventory", "what do i have" }

command("inventory", { key = "i", free = true, words = CARRIED }, function()
  say("You carry " .. words.inventory(world.first("hero")) .. ".")
end)

local LOOKS = { "examine", "search", "read", "describe", "take a look", "have a look" }

command("look", { free = true, words = LOOKS }, function()
  say(call("view.describe"))
end)

command("where", { free = true, words = { "where am i", "whereami" } }, function()
  say("You are in room " .. floors.place(world.first("hero")) .. ".")
  say(call("view.describe"))
end)

---Declares words that only get an answer.
---@param name string
---@param answer string
---@param others string[]
local function explain(name, answer, others)
  command(name, { free = true, words = others }, function()
    say(answer)
  end)
end

explain(
  "drop",
  "Heroes never put things down. Only a fight frees a hand.",
  { "discard", "dump", "put", "give", "throw" }
)
explain("go", "Which way? Say left, right, up or down.", { "walk", "move", "climb", "forward", "further" })
explain(
  "stairs",
  "To take the stairs, say up or down.",
  { "take stairs", "take the stairs", "use stairs", "use the stairs" }
)
explain("door", "The doors are open. Say left or right.", { "open", "unlock", "take door", "take the door" })
explain("use", "Swords and stones are used by fighting.", { "light", "drink", "eat", "feed" })
explain("rest", "Nothing here moves until you do.", { "wait", "sleep", "lie", "listen", "relax" })
explain(
  "dodge",
  "There is no way past a foe. Fight it, or go back.",
  { "duck", "defend", "block", "hide", "sneak" }
)
explain("talk", "It goes down badly. Try help.", { "greet", "hello", "hi", "dance", "laugh" })
explain(
  "no",
  "Very well. What will you do?",
  { "don't", "don’t", "dont", "do not", "do nothing", "leave it", "leave the" }
)
explain("surrender", "Never! Say hint, or restart; or quit, to rest.", { "give up" })
explain(
  "load",
  "Say undo for one command, or restart for the dungeon.",
  { "redo", "reset", "restore", "retry", "reload" }
)
