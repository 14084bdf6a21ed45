-- Points and strutting. Only getting closer than ever before counts, so pacing earns nothing.

---@class Cat
local Cat = extend("cat", {
  fields = {
    closest = 0, -- the least walking distance to the catnip so far
    streak = 0, -- calm steps in a row that each came closer
  },
  help = {},
})

---@return integer? steps around trees and fences; nil if there is no way
function Cat:stepsToCatnip()
  local catnip = world.first("catnip")
  return catnip and self:walkingDistanceTo(catnip)
end

hook("level.prepare", function(previous)
  previous()
  local cat = world.first("cat")
  cat.closest = cat:stepsToCatnip() or 0
end)

---@param cat Cat
local function rewardStep(cat)
  award(cat.attitude == "strut" and params.points.struttingStep or params.points.step)
  cat.streak = cat.attitude == "calm" and cat.streak + 1 or 0
  if cat.streak >= params.strutAfter then
    cat.attitude = "strut"
    say(params.points.struttingFinish > 1 and "You strut! Points are doubled." or "You strut!")
  end
end

hook("turn.command", function(_, previous)
  previous()
  local cat = world.first("cat")
  local steps = cat:stepsToCatnip()
  if steps and steps < cat.closest then
    cat.closest = steps
    rewardStep(cat)
  elseif cat.streak > 0 or cat.attitude == "strut" then
    cat.streak = 0
    cat.attitude = cat.attitude == "strut" and "calm" or cat.attitude
  end
end)

---@param visitor Cat
hook("catnip.visit", function(_, visitor)
  if visitor:is("cat") then
    -- The step that starts a strut was itself taken calm, and leaves a streak.
    local struttedIn = visitor.attitude == "strut" and visitor.streak == 0
    local points = params.points.catnip * level.number * (struttedIn and params.points.struttingFinish or 1)
    award(points)
    win((struttedIn and "You strut into the catnip! +" or "Catnip! +") .. points)
  end
end)
