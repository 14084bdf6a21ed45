# A small roguelike. Its rules are in rules.lua, and each numbered file is a floor.
title: The Cellar
tagline: Five floors down, somebody has left a lamp burning.
instructions: |
  Go down five floors. Stand on the stairs > and press Enter; the last stairs are under a lamp &. Walk into a monster
  to hit it.

  No dice are rolled in a fight, so you can count every blow. Monsters come for you once they have seen you, and
  give up where they lost sight of you. An ogre shows where it will strike, and a slinger needs a turn to reload.

  Your bag holds four things. What you carry, and your wounds, go down the stairs with you.
ending: You blow out the lamp. It is a long way up in the dark.

scripts: [rules]
player: hero
health: life
goal: stairs
ground: "#303030"
directions: 8
tools: [travel, danger, inspect] # no undo: a death is final
hide: [rulers, turn, cleared]

width: 25
height: 16
params:
  sight: 6
  bag: 4
