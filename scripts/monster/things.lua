-- What is in the dungeon. A row of the map is a floor, and a cell is a room.

---@class Hero: Entity
---@field cameFrom "nowhere"|"left"|"right"
local Hero = kind("hero", {
  token = "H",
  color = "cyan",
  emoji = "🧙",
  moves = true,
  fields = { cameFrom = oneOf("nowhere", "left", "right") },
})

kind("item")
kind("sword", { is = "item", token = "s", color = "blue", emoji = "🔪" })
kind("stones", { is = "item", token = "*", color = "magenta", emoji = "💎" })

kind("foe")
kind("monster", { is = "foe", token = "M", color = "red", emoji = "👹" })
kind("boss", { is = "foe", token = "B", color = "orange", emoji = "🐉" })

kind("prize", { token = "P", color = "yellow", emoji = "🏆" })
kind("stairs", { token = ">", color = "green", fields = { leads = oneOf("down", "up") } })

---@return AnyEntity? thing what shares the hero's room
function Hero:finds()
  for _, thing in ipairs(world.at(self)) do
    if thing ~= self then
      return thing
    end
  end
  return nil
end
