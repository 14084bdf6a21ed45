-- The `table` functions, made deterministic and charged to the budget.
local native, runtime = ...

local library, requireTable = runtime.library, runtime.requireTable
local charge, getmetatable, select = native.charge, library.getmetatable, select

---Reads an argument as Lua's own functions do, so that `2.0` and `"2"` count as 2.
---@param value any
---@param position integer
---@param name string
---@return integer
local function whole(value, position, name)
  local why = tonumber(value or "") and "number has no integer representation"
  return math.tointeger(value)
    or runtime.badArgument(position, name, why or ("number expected, got " .. type(value)))
end

---Charges for a range of a list, and copies the range if the list has a metatable. C functions get only plain
---tables, since metamethods could keep them looping for ever.
---@param list table
---@param first integer
---@param last integer
---@return table
local function plain(list, first, last)
  if last + 0.0 - first > 100 then
    charge(last + 0.0 - first)
  end
  if getmetatable(list) == nil then
    return list
  end
  local copy = {}
  for index = first, last do
    copy[index] = list[index]
  end
  return copy
end

---Moves the item at index `order[n]` to index `n`. In a saved list, views of the items stay valid.
---@param list table
---@param order integer[]
local function rearrange(list, order)
  if not native.rearrange(list, order) then
    local items = table.move(plain(list, 1, #order), 1, #order, 1, {})
    for place, from in ipairs(order) do
      list[place] = items[from]
    end
  end
end

---@param list table
---@param count integer
---@param from integer
---@param to integer
local function shift(list, count, from, to)
  charge(count * 8.0)
  local order = {}
  for place = 1, count do
    order[place] = place
  end
  table.insert(order, to, table.remove(order, from))
  rearrange(list, order)
end

---@param list table
function library.table.insert(list, ...)
  requireTable(list, "table.insert")
  if select("#", ...) ~= 2 then
    table.insert(list, ...)
  elseif getmetatable(list) == nil then
    table.insert(plain(list, 1, #list), ...)
  else
    local place, item = ...
    local count = #list + 1
    place = whole(place, 2, "insert")
    if place < 1 or place > count then
      runtime.badArgument(2, "insert", "position out of bounds")
    end
    list[count] = item
    shift(list, count, count, place)
  end
end

---@param list table
---@param place? integer
---@return any
function library.table.remove(list, place)
  requireTable(list, "table.remove")
  local count = #list
  place = place == nil and count or whole(place, 2, "remove")
  if getmetatable(list) == nil then
    return (table.remove(plain(list, math.max(place, 1), count), place))
  elseif place ~= count and (place < 1 or place > count + 1) then
    runtime.badArgument(2, "remove", "position out of bounds")
  elseif place < count then
    shift(list, count, place, count)
  end
  local last = math.max(place, count)
  local item = list[last]
  list[last] = nil
  return item
end

---@param list table
---@param separator? string
---@param first? integer
---@param last? integer
---@return string
function library.table.concat(list, separator, first, last)
  requireTable(list, "table.concat")
  first = first == nil and 1 or whole(first, 3, "concat")
  last = last == nil and #list or whole(last, 4, "concat")
  return (table.concat(plain(list, first, last), separator, first, last))
end

---@param list table
---@param first? integer
---@param last? integer
---@return any ...
function library.table.unpack(list, first, last)
  requireTable(list, "table.unpack")
  first = first == nil and 1 or whole(first, 2, "unpack")
  last = last == nil and #list or whole(last, 3, "unpack")
  return table.unpack(plain(list, first, last), first, last)
end

---@param source table
---@param first integer
---@param last integer
---@param to integer
---@param target? table
---@return table
function library.table.move(source, first, last, to, target)
  target = target == nil and source or target
  requireTable(source, "table.move")
  requireTable(target, "table.move")
  first, last, to = whole(first, 2, "move"), whole(last, 3, "move"), whole(to, 4, "move")
  local items = table.move(plain(source, first, last), first, last, 1, {})
  for index = 1, last < first and 0 or last - first + 1 do
    target[to + index - 1] = items[index]
  end
  return target --[[@as table]]
end

---@param a any
---@param b any
---@return boolean
local function ascending(a, b)
  return a < b
end

---A merge sort: ties keep their order, and every comparison counts against the budget.
---@param list any[]
---@param comesFirst? fun(a: any, b: any): boolean
function library.table.sort(list, comesFirst)
  requireTable(list, "table.sort")
  if comesFirst ~= nil and type(comesFirst) ~= "function" and #list > 1 then
    runtime.badArgument(2, "sort", "function expected, got " .. type(comesFirst))
  end
  comesFirst = comesFirst or ascending
  local count, from, to, width = #list, {}, {}, 1
  if count > 16 then
    charge(count * 64.0)
  end
  local items = plain(list, 1, count)
  for index = 1, count do
    from[index] = index
  end
  while width < count do
    for start = 1, count, 2 * width do
      local middle, stop = math.min(start + width, count + 1), math.min(start + 2 * width, count + 1)
      local left, right = start, middle
      for index = start, stop - 1 do
        if left < middle and (right == stop or not comesFirst(items[from[right]], items[from[left]])) then
          to[index], left = from[left], left + 1
        else
          to[index], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  rearrange(list, from)
end
