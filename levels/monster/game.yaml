title: Text Monster
tagline: A dungeon that you type your way through.
order: 2
controls: lines
ranking: fewest
player: hero
rooms: true

art: |2
      ,--^---^--,
      | (o) (O) |
     /|  VvvvV  |\
      |__^^^^^__|
        _|   |_

instructions: |
  Find the prize and grab it, in as few commands as you can. Type a command and press Enter; its first letter is enough.

  Each floor is a row of rooms. A monster bars the way on: going back is safe, and pushing past is death. A fight uses up one sword. The boss takes a sword and the magic stones. Fight without them and you die.

  You can carry three things, and you can never put one down.

  After the Text Monster exercise of the TEALS introductory course.

scripts:
  - monster/things
  - monster/commands
  - monster/talk
  - monster/rooms
  - monster/dungeon
  - monster/passages
  - monster/pictures

levels: [original, cellar, back-stairs, gift-shop, next-door]

ending: You climb out into daylight, with more prizes than pockets.

legend:
  H: hero
  s: sword
  "*": stones
  M: monster
  B: boss
  P: prize
  ">": { kind: stairs, leads: down }
  "<": { kind: stairs, leads: up }

# The size of a random dungeon.
width: 7
height: 4

params:
  carry: 3

ranges:
  carry: [0, 999]
