-- A dare is a harder way to cross the next yard, which a gate offers and nobody has to take up. It pays points and a
-- knack. Unlike the yard itself, it is not proved possible without a trick.

local knacks = require("knacks")
local noise = require("noise")
local tricks = require("tricks")

newParams({ points = { dare = 200 } }) -- for the first dare of a run, twice that for the second, and so on

---@class Dare
---@field label string for the status line
---@field help string
---@field suits fun(yard: Choice): boolean whether it makes sense for the next yard
---@field isBroken? fun(): boolean
---@field isMet? fun(): boolean whether nothing is left to do but reach the catnip

---@type table<string, Dare>
local ALL = {
  silent = {
    label = "no meow",
    help = "cross without a meow",
    suits = function()
      return true
    end,
    isBroken = function()
      return store.hasMeowed
    end,
  },
  greedy = {
    label = "the fish",
    help = "take the fish",
    suits = function(yard)
      return yard.kinds.fish ~= nil
    end,
    isMet = function()
      return store.fish ~= nil
    end,
  },
  unseen = {
    label = "unseen",
    help = "cross unseen",
    suits = function(yard)
      return noise.parsOf(yard, noise.isKennelUp()).unseen ~= nil
    end,
    isBroken = function()
      return store.wasSeen
    end,
  },
  quick = {
    label = "under par",
    help = "beat par, which takes a trick",
    suits = function(yard)
      return yard.par ~= nil and #tricks.known() > 0
    end,
    isBroken = function()
      return world.turn + 1 >= (noise.parsOf(level, store.isLoud).par or 0)
    end,
  },
}

-- A meow is the way through most yards, so doing without it comes up most often.
local DECK = { "silent", "silent", "greedy", "unseen", "quick" }

local dares = {}

---@alias Offer { dare: string, knack: string? }

---@param yard Choice
---@param knack string?
---@return Offer
function dares.draw(yard, knack)
  local deck = {}
  for _, name in ipairs(DECK) do
    deck[#deck + 1] = ALL[name].suits(yard) and name or nil
  end
  return { dare = deck[math.random(#deck)], knack = knack }
end

---@return integer
local function points()
  return params.points.dare * ((memory.daresWon or 0) + 1)
end

---@param offer Offer
---@return string
function dares.describe(offer)
  return ALL[offer.dare].help
    .. ", for "
    .. (offer.knack and knacks.help[offer.knack] or points() .. " points")
end

---@param dare Dare
---@return boolean
local function isLost(dare)
  return store.bites ~= nil or dare.isBroken ~= nil and dare.isBroken()
end

hook("cat.meow", function(_, previous)
  store.hasMeowed = true
  previous()
end)

hook("level.start", function(previous)
  previous()
  if memory.offer then
    say("Your dare: " .. dares.describe(memory.offer) .. ". A bite loses it.")
  end
end)

hook("level.finish", function(previous)
  previous()
  local offer = memory.offer
  local dare = offer and ALL[offer.dare]
  if dare and not isLost(dare) and (not dare.isMet or dare.isMet()) then
    award(points())
    say("Dare done! +" .. points())
    memory.daresWon = (memory.daresWon or 0) + 1
    if offer.knack then
      knacks.gain(offer.knack)
    end
  end
  memory.offer = nil
end)

hook("view.status", function(previous)
  previous()
  local dare = memory.offer and ALL[memory.offer.dare]
  if dare then
    status("Dare", isLost(dare) and "lost" or dare.label, isLost(dare) and "gray" or "yellow")
  end
end)

return dares
