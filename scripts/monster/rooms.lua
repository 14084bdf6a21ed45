-- Describing rooms, and remembering which have been seen.

local floors = require("floors")
local words = require("words")

local DESCRIPTIONS = {
  empty = {
    "An empty room. Even the echo has moved out.",
    "Bare walls, bare floor. Somebody has dusted, which is worrying.",
    "Nothing here but a drip, keeping poor time.",
    "An empty room, with scratches where the furniture fought back.",
    'Nothing here. On the wall, in chalk: "Nearly there." The chalk looks old.',
  },
  sword = {
    "A sword leans in the corner, good for exactly one fight.",
    "A sword lies here. Its last owner seems to have left in a hurry.",
    "There is a sword stuck in a cheese. It should come out easily.",
    'A sword hangs from a peg, under a sign: "Please take one."',
  },
  stones = {
    "Magic stones hum on the floor, slightly flat.",
    "Magic stones glow here. They are the one thing a boss dreads.",
  },
  monster = {
    "A monster fills the room. It has tucked a napkin under its chins.",
    "A monster looks up from counting its teeth, and loses its place.",
    "A monster blocks the way on. It smells of wet dog and old heroes.",
  },
  boss = {
    "The boss is here, vast and behind with its paperwork. It will take a sword and the magic stones.",
  },
  prize = { "The prize! It glitters on a plinth, only a little chewed. Grab it." },
  down = { "Stairs wind down into the dark.", "Stairs lead down. The handrail is sticky." },
  up = { "Stairs climb up toward better air.", "Stairs lead up, one step more than you expect." },
}

hook("view.describe", function()
  local hero = world.first("hero")
  local thing = hero:finds()
  local subject = thing and (thing:is("stairs") and thing.leads or thing.kind) or "empty"
  local choices = DESCRIPTIONS[subject] or { "There is a " .. subject .. " here." }
  -- Picked by place and not by chance, so that a room reads the same on every visit.
  local text = choices[(hero.x + 3 * hero.y) % #choices + 1]
  if thing and thing:is("foe") then
    local retreat = hero.cameFrom == "nowhere" and ", and that is all" or ", or go back " .. hero.cameFrom
    return text .. " You can fight" .. retreat .. "."
  end
  local left, right = hero:canMove("W"), hero:canMove("E")
  local doors = left and right and " Doors lead left and right."
    or (left or right) and " A door leads " .. (left and "left." or "right.")
  return text .. (doors or "")
end)

local function remember()
  store.seen = store.seen or {}
  store.seen[world.first("hero").location] = true
end

hook("level.prepare", remember)

hook("turn.command", function(_, previous)
  previous()
  remember()
end)

hook("view.visible", function()
  local rooms = {}
  for location in pairs(store.seen or {}) do
    rooms[#rooms + 1] = location
  end
  return rooms
end)

hook("view.status", function()
  local hero = world.first("hero")
  status("Room", floors.place(hero))
  status("Carrying", words.inventory(hero) .. " (" .. #hero:items() .. " of " .. params.carry .. ")")
end)

hook("hero.look", function(_, look)
  look.note = ""
end)

hook("stairs.look", function(stairs, look)
  look.token = stairs.leads == "up" and "<" or ">"
  look.emoji = stairs.leads == "up" and "🔼" or "🔽"
end)
