-- Sight and paths, cached. Scripts ask for them for every actor in every turn, and the answers depend only on the
-- terrain, which seldom changes. `native.terrain.key` identifies the terrain as it is now.
local native, runtime = ...

local Entity, caches, terrain, copyOf = native.entity, native.caches, native.terrain, runtime.entities.copyOf
local visibleCells, pathTo, walkingDistanceTo = Entity.visibleCells, Entity.pathTo, Entity.walkingDistanceTo

-- A longer list is not kept, and the cache is emptied when it holds this many answers.
local MAX_LENGTH, MAX_ANSWERS = 60, 3000

-- The answers for each terrain that has been seen, so that they are still there after a rollback.
---@type table<integer, table<integer, any>>
local answers, answerCount = {}, 0
local NONE = {}

-- A small number for each kind, location, facing and range that has been asked about. A key packs four of them.
local numbers, count = {}, 0
local MAX_NUMBERS = 16384
local SIGHT, PATH, DISTANCE = 1, 2, 3

---@param value any
---@return integer?
local function number(value)
  if
    count < MAX_NUMBERS - 1
    and (type(value) == "string" and #value <= MAX_LENGTH or math.type(value) == "integer")
  then
    count = count + 1
    numbers[value] = count
    return count
  end
end

---@param question integer
---@param asker any
---@param first any
---@param second any
---@return integer? key nil if the answer cannot be cached, as for an entity that is held or a wrong argument
local function keyOf(question, asker, first, second)
  local cache = caches[asker]
  if cache then
    local kind, from = cache.kind, cache.location
    kind, from = numbers[kind] or number(kind), numbers[from] or number(from)
    first, second = numbers[first] or number(first), numbers[second] or number(second)
    if kind and from and first and second then
      return (((question * MAX_NUMBERS + kind) * MAX_NUMBERS + from) * MAX_NUMBERS + first) * MAX_NUMBERS
        + second
    end
  end
end

---@generic Answer
---@param key integer?
---@param answer Answer
---@return Answer
local function keep(key, answer)
  if key and answer and (type(answer) == "number" or #answer <= MAX_LENGTH) then
    if answerCount == MAX_ANSWERS then
      answers, answerCount = {}, 0
    end
    local known = answers[terrain.key] or {}
    answers[terrain.key], known[key], answerCount = known, answer, answerCount + 1
  end
  return answer
end

---@param range integer
---@param facing? string
---@return string[]
function Entity:visibleCells(range, facing)
  local key = keyOf(SIGHT, self, range, facing == nil and "" or facing ~= "" and facing)
  return copyOf((answers[terrain.key] or NONE)[key] or keep(key, visibleCells(self, range, facing)))
end

---@param place string|table
---@return string[]?
function Entity:pathTo(place)
  local other = caches[place]
  local key = keyOf(PATH, self, other and other.location or place, "")
  local path = (answers[terrain.key] or NONE)[key] or keep(key, pathTo(self, place))
  return path and copyOf(path)
end

---@param place string|table
---@param start? string|table
---@return integer?
function Entity:walkingDistanceTo(place, start)
  local other = caches[place]
  local key = start == nil and keyOf(DISTANCE, self, other and other.location or place, "") or nil
  return (answers[terrain.key] or NONE)[key] or keep(key, walkingDistanceTo(self, place, start))
end
