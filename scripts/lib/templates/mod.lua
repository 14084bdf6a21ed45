-- Counts your moves. (The menu shows this line.)
-- Game: GAME
--
-- Play it:   straycat play GAME --mod "NAME"
-- Check it:  straycat check "NAME"
--
-- Leave the game running, change something here, and save. The next turn uses it.
-- scripts/api.lua lists all that a mod can use.

local EVERY = 5 -- moves between two messages. Try 1.

-- This runs for each move that the player makes.
hook("turn.command", function(name, previous)
  previous() -- the game's own rules for the move

  -- What must last goes in `store`. A save or an undo would lose a variable.
  store.movesMade = (store.movesMade or 0) + 1
  if store.movesMade % EVERY == 0 then
    say("Move " .. store.movesMade .. " was " .. name .. ".")
  end
end)

-- This runs whenever the screen is drawn.
hook("view.status", function(previous)
  previous() -- the game's own status lines
  status("Moves made", store.movesMade or 0, "yellow")
end)
