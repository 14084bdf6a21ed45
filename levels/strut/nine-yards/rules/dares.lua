-- A dare is a harder way to cross the next yard, which a gate offers and nobody has to take up. It pays points and a
-- knack. Unlike the yard itself, it is not proved possible.

local knacks = require("knacks")
local noise = require("noise")
local tricks = require("tricks")

newParams({ points = { dare = 200 } }) -- for the first dare of a run, twice that for the second, and so on

local DOUBLE_FROM = 3 -- once this many dares have been done, each has two terms

---@return integer
local function daresDone()
  return memory.daresDone or 0
end

---@return integer turns that the cat has in hand against par, if its next move wins
local function turnsInHand()
  return (noise.parsOf(level, store.isLoud).par or 0) - (world.turn + 1)
end

---One thing that a dare can ask.
---@class Term
---@field label string for the status line
---@field help string to follow "cross"
---@field suits? fun(yard: Choice): boolean whether it makes sense for the next yard
---@field isBroken? fun(): any
---@field isMet? fun(): any whether nothing is left to do but reach the catnip

---@type table<string, Term>
local TERMS = {
  silent = {
    label = "no meow",
    help = "without any meow",
    isBroken = function()
      return store.hasMeowed
    end,
  },
  greedy = {
    label = "fish",
    help = "with the fish",
    suits = function(yard)
      return yard.kinds.fish ~= nil
    end,
    isMet = function()
      return store.fish
    end,
  },
  unseen = {
    label = "unseen",
    help = "unseen",
    suits = function(yard)
      return noise.parsOf(yard, noise.isKennelUp()).unseen ~= nil
    end,
    isBroken = function()
      return store.wasSeen
    end,
  },
  quick = {
    label = "under par",
    help = "under par",
    suits = function(yard)
      return yard.par ~= nil and #tricks.known() > 0 -- nothing else can beat par
    end,
    isBroken = function()
      return turnsInHand() <= 0
    end,
  },
  perfect = {
    label = "par, no trick",
    help = "in par with no trick",
    suits = function(yard)
      return yard.par ~= nil and daresDone() < DOUBLE_FROM -- it leaves no room for a second term
    end,
    isBroken = function()
      return turnsInHand() < 0 or store.tricksUsed
    end,
  },
}

---@alias Dare { terms: string[], knack: string? }

local dares = {}

---@param yard Choice
---@param knack string?
---@param other? Dare that of the other gate, which this one should not repeat
---@return Dare
function dares.draw(yard, knack, other)
  local deck, terms = {}, {}
  for name, term in pairs(TERMS) do
    local isFresh = not other or other.terms[1] ~= name
    deck[#deck + 1] = isFresh and (not term.suits or term.suits(yard)) and name or nil
  end
  while #deck > 0 and #terms < (daresDone() < DOUBLE_FROM and 1 or 2) do
    terms[#terms + 1] = table.remove(deck, math.random(#deck))
  end
  return { terms = #terms > 0 and terms or { "silent" }, knack = knack }
end

---@return integer
local function points()
  return params.points.dare * (daresDone() + 1)
end

---@param dare Dare
---@param field "label"|"help"
---@param separator string
---@return string
local function wording(dare, field, separator)
  local words = {}
  for index, name in ipairs(dare.terms) do
    words[index] = TERMS[name][field]
  end
  return table.concat(words, separator)
end

---@param dare Dare
---@return string
function dares.describe(dare)
  local reward = dare.knack and knacks.help[dare.knack] or points() .. " points"
  return "cross " .. wording(dare, "help", " and ") .. ", for " .. reward
end

---@param dare Dare
---@return "lost"|"open"|"met"
local function standing(dare)
  local result = "met"
  for _, name in ipairs(dare.terms) do
    local term = TERMS[name]
    if store.bites or term.isBroken and term.isBroken() then
      return "lost"
    elseif term.isMet and not term.isMet() then
      result = "open"
    end
  end
  return result
end

-- `cat.meows` cannot tell this, since the dogcatcher gives a meow back. The miser's knack reads it too.
hook("cat.meow", function(_, previous)
  store.hasMeowed = true
  previous()
end)

-- A gate leaves its dare in `memory`, and it is not in force until the next yard starts.
hook("level.start", function(previous)
  previous()
  store.dare = memory.dare
  memory.dare = nil
  if store.dare then
    say("Your dare: " .. dares.describe(store.dare) .. ". A bite loses it.")
  end
end)

-- This comes before the rest of the finish, so that a new knack counts for it already.
hook("level.finish", function(previous)
  local dare = store.dare
  if dare and standing(dare) == "met" then
    award(points())
    say("Dare done! +" .. points())
    memory.daresDone = daresDone() + 1
    if dare.knack then
      knacks.gain(dare.knack)
    end
  end
  store.dare = nil
  previous()
end)

hook("view.status", function(previous)
  previous()
  if store.dare and standing(store.dare) == "lost" then
    status("Dare", "lost", "gray")
  elseif store.dare then
    status("Dare", wording(store.dare, "label", ", "), "yellow")
  end
end)

return dares
