# A small roguelike. Its rules are in rules.lua, and each numbered file is a floor.
title: The Cellar
tagline: Five floors down, somebody has left a lamp burning.
instructions: >
  Go down five floors. Stand on the stairs > and press Enter; the last stairs are under a lamp &. Walk into a monster
  to hit it, and into a door + to open it.


  No dice are rolled in a fight, so you can count every blow. Monsters come for you once they have seen you, and
  give up where they lost sight of you. A bat b is fast, and a slinger s needs a turn to reload. An ogre O marks
  the cell that it will strike, and hits whoever is there a turn later: step aside.


  Search the rooms, since wounds do not heal by themselves. Your bag holds four things: potions !, whetstones /,
  bombs * and scrolls ?. What you carry, and your wounds, go down the stairs with you.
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
