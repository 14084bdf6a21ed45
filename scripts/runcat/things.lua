-- What is in a level, seen from the side.

---@class Cat
---@field facing "right"|"left" only in Run the Cat
kind("cat", {
  token = "C",
  color = "orange",
  moves = true,
  layer = 3,
  fields = { facing = oneOf("right", "left") },
})

kind("ground", { token = "#", color = "green", scenery = true })
kind("door", { token = "D", color = "cyan", fields = { locked = false } })
kind("plate", { token = "_", color = "magenta" })
kind("gate", { token = "G", color = "magenta" })

kind("item", { layer = 1 })
kind("key", { is = "item", token = "k", color = "yellow" })
kind("weight", { is = "item", token = "o", color = "blue" })
