-- `pairs`, `next` and the `table` functions: the same in every process, and never out of the budget's sight.
local native, runtime = ...

local library, requireTable = runtime.library, runtime.requireTable
local charge, getmetatable, rawget, select = native.charge, getmetatable, rawget, select

---@param subject table
---@param key any
---@return any
local function valueAt(subject, key)
  if getmetatable(subject) == false then -- an entity, `params` or a saved table
    return subject[key]
  end
  return rawget(subject, key)
end

---@param subject table
---@return function, table
function library.pairs(subject)
  requireTable(subject, "pairs")
  local metatable = getmetatable(subject)
  if type(metatable) == "table" and rawget(metatable, "__pairs") then
    return metatable.__pairs(subject)
  end
  local keys, index = native.sortedKeys(subject), 0
  return function()
    while index < #keys do
      index = index + 1
      local value = valueAt(subject, keys[index])
      if value ~= nil then
        return keys[index], value
      end
    end
  end,
    subject
end

-- For each table that `next` has met: the key that it gives first, and the key after each.
local walks = setmetatable({}, { __mode = "k" })

---@param subject table
---@param first any
---@return table<any, any>
local function successors(subject, first)
  local after, last = {}, first
  for _, key in ipairs(native.sortedKeys(subject)) do
    if key ~= first then
      after[last], last = key, key
    end
  end
  return after
end

---@param subject table
---@param key any
---@return any, any
function library.next(subject, key)
  requireTable(subject, "next")
  local walk = walks[subject] or {}
  walks[subject] = walk
  if key == nil then
    -- The first key is kept while it lasts, so that asking whether a table is empty needs no sorting.
    if walk.first == nil or rawget(subject, walk.first) == nil then
      walk.first = native.sortedKeys(subject)[1]
    end
    key = walk.first
  else
    if key == walk.first or not walk.after then
      walk.after = successors(subject, key)
    end
    repeat
      key = walk.after[key]
    until key == nil or valueAt(subject, key) ~= nil
  end
  if key == nil then
    return nil
  end
  return key, valueAt(subject, key)
end

---C functions get only plain tables, since a metatable could keep one busy for ever.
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

---Puts the item at `order[n]` in place `n`. In a saved list, views of the items stay live.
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
  if getmetatable(list) == nil then
    return (table.remove(plain(list, place or count, count), place))
  elseif place and place ~= count and place ~= count + 1 then
    shift(list, count, place, count)
  end
  local last = place == count + 1 and place or count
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
  first, last = first or 1, last or #list
  return (table.concat(plain(list, first, last), separator, first, last))
end

---@param list table
---@param first? integer
---@param last? integer
---@return any ...
function library.table.unpack(list, first, last)
  requireTable(list, "table.unpack")
  first, last = first or 1, last or #list
  return table.unpack(plain(list, first, last), first, last)
end

---@param source table
---@param first integer
---@param last integer
---@param to integer
---@param target? table
---@return table
function library.table.move(source, first, last, to, target)
  requireTable(source, "table.move")
  local items = table.move(plain(source, first, last), first, last, 1, {})
  target = target or source
  for index = 1, last - first + 1 do
    target[to + index - 1] = items[index]
  end
  return target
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
