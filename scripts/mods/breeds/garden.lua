-- What else there is in a backyard. A map can draw each by its token.

-- These stop steps and sight.
kind("hedge", { token = "%", color = "green", emoji = "🌲", blocks = true, scenery = true })
kind("shed", { token = "H", color = "brown", emoji = "🏠", blocks = true, scenery = true })
kind("barrel", { token = "&", color = "gray", emoji = "🚗", blocks = true, scenery = true })

-- These are low, and stop only steps.
extend("fence", { opaque = false })
kind(
  "cabbage",
  { token = "@", color = "green", emoji = "🥬", blocks = true, opaque = false, scenery = true }
)
kind(
  "flowerbed",
  { token = "+", color = "magenta", emoji = "🌷", blocks = true, opaque = false, scenery = true }
)
extend("catnip", { opaque = false })

-- Only the cat goes through these.
kind(
  "flap",
  { token = "=", color = "yellow", emoji = "🚪", blocks = { "dog" }, opaque = true, scenery = true }
)
kind(
  "water",
  { token = "~", color = "cyan", background = "blue", blocks = { "dog" }, opaque = false, scenery = true }
)

kind("path", { token = ",", color = "gray", background = "gray", scenery = true })

-- Tall grass hides the cat from all but near dogs. That part is in mutt.lua.
kind("grass", { token = '"', color = "yellow", emoji = "🌾", scenery = true })

---@param visitor Cat
hook("grass.visit", function(_, visitor)
  if visitor:is("cat") and visitor.attitude == "panic" then
    visitor.attitude = "calm"
  end
end)
