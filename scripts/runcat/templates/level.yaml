# yaml-language-server: $schema=../level.schema.json
game: runcat
name: "NAME"
intro: Pick up the key, and take it to the door.

# The level is seen from the side, and every row is the same length. A jump needs air above the cat.
# Ten columns by five rows fit an 80 by 24 terminal; a wider level scrolls.
#   C  the cat (just one)     #  ground            .  air
#   D  an open door           L  a locked door     k  its key
#   o  a weight               _  a plate           G  a gate, open while something lies on a plate
map: |
  ........
  ......L.
  .C..k###
  ###.####

params:
  # What the player may use; everything, if left out.
  # The rest are drop, p2, and the conditions "wall?", "gap?" and "item?".
  commands: [right, left, jump, pick, p1]
  slots: { main: 8, p1: 4, p2: 0 } # 0 hides a routine

# When the map is done, `straycat solve "runcat/NAME"` finds these two, and `straycat check` tests them.
# A program of at most `par` slots earns three stars. Keep the quotes round the solution.
# par: 5
# solution: "main: right jump pick jump right"
