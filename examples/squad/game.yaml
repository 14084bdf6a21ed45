# A small tactics game. Its rules are in rules.lua, and each numbered file is a mission.
title: Last Pump
tagline: Three soldiers, one water pump, and too many beetles.
instructions: |
  Keep the pump P working, and destroy every beetle and nest. No dice are rolled, so every blow can be counted.

  In a round, each soldier may take three steps, and then fire once. Tab picks the next soldier, and Enter ends the round.

  A beetle strikes the marked cells when the round ends, whoever is there by then. Shots move what they hit: the rifle R
  pushes from afar, the hammer H hits hard from the next cell, and the grapple G pulls. Whatever is pushed into a pit ~
  is gone. If it is pushed into something else, both are hurt.

  Those who live go on to the next mission, with their wounds less one.
ending: The pump runs on, and the valley has water for another year.

scripts: [rules]
player: soldier
ground: "#5f5f37"
tools: [undo, restart, hint, inspect]
hide: [score]

legend:
  "R": rifle
  "H": hammer
  "G": grapple
  "P": pump
  "b": beetle
  "B": stag
  "s": spitter
  "n": nest
  "#": rock
  "~": pit

params:
  steps: 3
