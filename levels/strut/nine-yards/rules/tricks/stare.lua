-- Stare: until a dog looks away.

local tricks = require("trick")

local BEHIND = { N = "S", E = "W", S = "N", W = "E" }

tricks.command("stare", {
  key = "a",
  help = "a dog in sight turns its back for 3 turns",
  targets = function(cat)
    local dogs = {}
    for _, dog in ipairs(world.all("mutt")) do
      dogs[#dogs + 1] = cat:canSee(dog) and dog or nil
    end
    return dogs
  end,
}, function(_, place)
  local dog = world.at(place, "mutt")[1]
  dog:calmDown()
  dog.facing, dog.skip = BEHIND[dog.facing], math.max(dog.skip, 3)
end)
