-- Drawing: runs the `look` and `view.` hooks, and provides `print`, `status` and `paint`.
local native, runtime = ...

local hooks, turn, entities, library = runtime.hooks, runtime.turn, runtime.entities, runtime.library

local view = {}
runtime.view = view

---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  local text = library.tostring(value)
  if type(value) ~= "table" or text ~= "table" or depth == 3 then
    return text
  end
  local entries = {}
  for key, inner in library.pairs(value) do
    local label = key == #entries + 1 and "" or library.tostring(key) .. " = "
    entries[#entries + 1] = label .. show(inner, depth + 1)
  end
  return "{" .. table.concat(entries, ", ") .. "}"
end

view.show = show

-- The lines passed to `status`; nil unless the view is being drawn.
---@type table[]?
local statusLines = nil

function view.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = show(parts[index], 0)
  end
  if statusLines then -- messages are rolled back after drawing, so use a status line
    statusLines[#statusLines + 1] = { label = "print", value = table.concat(parts, " ") }
  else
    native.say(table.concat(parts, " "))
  end
end

function view.status(label, value, color)
  if not statusLines then
    native.mistake("`status` works only while the view is drawn", 'call it in hook("view.status", ...)')
  else
    statusLines[#statusLines + 1] = { label = label, value = library.tostring(value), color = color }
  end
end

-- The strokes passed to `paint`, each packed as its cell's number plus its style's number.
---@type integer[]?
local strokes = nil
local painted = 0
-- Cache the last style and each cell's number. Most strokes reuse both, and so need no call into Rust.
local style, lastBackground, lastToken, lastNote = nil, nil, nil, nil
local cells, cellsSize = {}, 0

---@param place string|table
---@param spec table
function view.paint(place, spec)
  if not strokes then
    return native.mistake(
      "`paint` works only while the overlay is drawn",
      'call it in hook("view.overlay", ...)'
    )
  elseif
    not (style and type(spec) == "table")
    or spec.background ~= lastBackground
    or spec.token ~= lastToken
    or spec.note ~= lastNote
  then
    style = native.paintStyle(spec)
    lastBackground, lastToken, lastNote = spec.background, spec.token, spec.note
  end
  local cell = cells[place]
  if not cell then
    cell = native.paintCell(place)
    cells[place] = type(place) == "string" and cell or nil
  end
  painted = painted + 1
  strokes[painted] = cell + style
end

---@return integer[]
local function collectStrokes()
  local size = native.worldProperty("width") * 1000 + native.worldProperty("height")
  if size ~= cellsSize then
    cells, cellsSize = {}, size
  end
  local collected = {}
  strokes, painted, style = collected, 0, nil
  turn.ask("view.overlay")
  strokes = nil
  return collected
end

-- The key in `lists`, the cache of `world.all`, of the entities with a `look` hook. No script can use it.
local STYLED = {}

local function collectLooks()
  native.lists[STYLED] = native.lists[STYLED] or entities.withHook("look")
  for _, entity in ipairs(native.lists[STYLED]) do
    local name, note, token, color, emoji = native.plainLook(entity)
    local look = {
      name = name,
      note = note,
      token = token,
      color = color,
      emoji = emoji,
      sprite = entity.kind,
      mirrored = false,
    }
    local answer = turn.ask(entity.kind .. ".look", entity, look)
    if type(answer) == "table" and answer ~= look then
      native.mistake("what a `look` hook returns is not used", 'change `look` itself, as in look.token = "x"')
    end
    native.takeLook(entity, look)
  end
end

---A hook may give places as a list, or as the keys of a set. Either may be a saved table, which is only a proxy.
---@param places any
---@return any
local function listOf(places)
  if type(places) ~= "table" or rawget(places, 1) ~= nil then
    return places
  end
  local list = {}
  for key, value in library.pairs(places) do
    list[#list + 1] = value == true and key or value or nil
  end
  return list
end

---@param isWhole boolean whether to run the `view.` hooks as well as the `look` hooks
---@param begun? table the result of a preceding board-only call, whose looks are reused
---@return table
function view.gather(isWhole, begun)
  local seen = begun or { status = {} }
  statusLines = seen.status
  if not begun then
    collectLooks()
  end
  if isWhole then
    turn.ask("view.status")
    seen.description = turn.ask("view.describe")
    seen.focus = turn.ask("view.focus")
    local visible, remembered = turn.ask("view.visible")
    seen.visible, seen.remembered = listOf(visible), listOf(remembered)
    seen.danger = listOf(turn.ask("view.danger"))
    seen.strokes = hooks.handlers["view.overlay"] and collectStrokes() or nil
  end
  view.reset()
  return seen
end

function view.reset()
  statusLines, strokes = nil, nil
end
