# yaml-language-server: $schema=../level.schema.json
game: monster
name: "NAME"
intro: The prize is downstairs. So is its owner.

# A row is a floor, the top one first, and a character is a room. Every row is the same length.
#   H  the hero (just one)    P  the prize       .  an empty room
#   s  a sword                M  a monster, which uses up a sword
#   *  the magic stones       B  a boss, which uses up a sword and the stones
#   >  stairs down            <  stairs up, always right under a >
map: |
  sH.M.>
  PB*.s<

params:
  carry: 3 # how many things the hero can hold; nothing can be put down

# When the map is done, `straycat solve "monster/NAME"` finds these two, and `straycat check` tests them.
# par: 18
# solution: lgrrrfrrdlgllglflg
