-- What lives and grows in the yard. The cat and the dogs build on this.

kind("animal", { moves = true, blocks = true, fields = { lives = 1 }, help = {} })

kind("tree", { token = "*", color = "green", emoji = "🌳", blocks = true, scenery = true })
kind("fence", { token = "#", color = "brown", emoji = "🧱", blocks = true, scenery = true })
kind("catnip", { token = "N", color = "magenta", emoji = "🌿", blocks = { "dog" } })
