-- How the yard is shown. Nothing here can change the game.

local rules = require("lib.rules")

local CAT_LOOKS = {
  calm = { token = "C", color = "cyan", emoji = "🐱", sprite = "cat" },
  strut = { token = "S", color = "yellow", emoji = "😸", sprite = "catStrut" },
  panic = { token = "P", color = "orange", emoji = "🙀", sprite = "catPanic" },
}

---@param cat Cat
hook("cat.look", function(cat, look)
  local looks = CAT_LOOKS[cat.attitude] or CAT_LOOKS.calm
  look.token, look.color, look.emoji = looks.token, looks.color, looks.emoji
  look.note, look.sprite = cat.attitude, looks.sprite
end)

---@param dog Dog
hook("dog.look", function(dog, look)
  local isAngry, isAsleep = dog.demeanor == "angry", dog.action == "sleeping"
  look.name = look.name .. " " .. dog.number
  look.token = dog.number <= 9 and tostring(dog.number) or "D"
  look.label = true -- its picture shows its token and its badge
  look.note = dog.demeanor .. (dog.action == "walking" and "" or ", " .. dog.action)
  if isAsleep then
    look.color, look.emoji, look.badge = "blue", "💤", "z"
    look.sprite = dog.kind == "dog" and "dogAsleep" or look.sprite
    look.note = dog.demeanor .. (dog.skip > 0 and ", sleeping " .. dog.skip or ", waking")
  elseif dog.action == "attacking" then
    look.color, look.emoji, look.badge = "red", "🐺", "z"
    look.note = "attacking, sleepy"
  elseif isAngry then
    look.color, look.emoji, look.badge = "red", "🐺", "!"
  else
    look.color, look.emoji = "plain", "🐶"
  end
end)

local RESPONSES = { "meow", "hiss", "claw" }

-- What the cat can use just now, for the status line.
---@param cat Cat
newHook("cat.ready", function(cat)
  local ready = {}
  for _, response in ipairs(RESPONSES) do
    if rules.isOffered(response) and cat:restOf(response) == 0 then
      table.insert(ready, response)
    end
  end
  return ready
end)

hook("view.status", function()
  local cat = world.first("cat")
  local hearts = cat.lives <= 9 and " " .. string.rep("♥", cat.lives) or ""
  status("Lives", cat.lives .. hearts, "red")
  status("Attitude", cat.attitude, (CAT_LOOKS[cat.attitude] or CAT_LOOKS.calm).color)
  local ready, resting = call("cat.ready", cat), {}
  for _, response in ipairs(RESPONSES) do
    if rules.isOffered(response) and cat:restOf(response) > 0 then
      table.insert(resting, response .. " " .. cat:restOf(response))
    end
  end
  if #ready + #resting > 0 then
    status("Ready", #ready > 0 and table.concat(ready, ", ") or "nothing", "green")
  end
  if #resting > 0 then
    status("Resting", table.concat(resting, ", "))
  end
end)

-- Where the cat would be bitten if it stood there after its next move.
hook("view.danger", function()
  local cells = {}
  for _, dog in ipairs(world.all("dog")) do
    if dog.demeanor == "angry" and dog.skip == 0 and dog.x then
      for y = dog.y - 1, dog.y + 1 do
        for x = dog.x - 1, dog.x + 1 do
          cells[#cells + 1] = world.location(x, y)
        end
      end
    end
  end
  return cells
end)

local BARK_RANGE = { background = "yellow", token = ":", note = "a dog barks here" }
local MAX_PAINTED_CELLS = 2500

-- Each row adds up where the ranges start and end, so that ten dogs cost little more than one.
hook("view.overlay", function()
  local sight, width, height = params.dog.sight, world.width, world.height
  local rows = {}
  for _, dog in ipairs(width * height <= MAX_PAINTED_CELLS and world.all("dog") or {}) do
    local x, y = dog.x, dog.y
    if x and dog.kind == "dog" and dog.demeanor == "happy" and dog.skip == 0 then
      for row = math.max(1, y - sight), math.min(height, y + sight) do
        local edges, reach = rows[row] or {}, sight - math.abs(row - y)
        local first, after = math.max(1, x - reach), x + reach + 1
        rows[row], edges[first], edges[after] = edges, (edges[first] or 0) + 1, (edges[after] or 0) - 1
      end
    end
  end
  for y = 1, height do
    local edges, ranges = rows[y], 0
    for x = 1, edges and width or 0 do
      ranges = ranges + (edges[x] or 0)
      if ranges > 0 then
        paint(world.location(x, y) --[[@as Location]], BARK_RANGE)
      end
    end
  end
end)
