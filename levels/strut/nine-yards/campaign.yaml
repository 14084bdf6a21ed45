name: Nine Yards
tagline: Nine backyards lie between a stray and home, and every dog shows what it sees.
order: 1

instructions: |
  Cross nine yards to get home. In each, walk to the catnip. There are no dice, and nothing is hidden.

  A dog sees the cells marked with a colon, and an arrow shows where it goes if you wait. One that sees you barks and gives chase. If it starts its turn angry in one of the eight cells around you, it bites: a step marked x would cost a life.

  Meow, hiss and claw can each be used once in a yard, and so can each trick. You learn one after each yard, and can know three. A meow gives you two free steps.

  Hedges (%), sheds (H), barrels (&) and trees (*) stop sight. Tall grass (") hides you and ends a panic. Only you can wade (~), or use a flap (=).

  A bark makes you panic (P). Each step that is your closest yet scores, and three calm ones in a row make you strut (S), for double. Fish, and crossing unseen, are worth more.

# Each is a folder. The seed deals one of its yards, mirrored or not; a yard that you add joins the deal.
levels: [1-lawn, 2-patch, 3-drive, 4-junkyard, 5-sheds, 6-patio, 7-orchard, 8-pool, 9-home]
mirror: true

mods: [rules]

params:
  meow: { rest: 0 }
  hiss: { rest: 0 }
  claw: { rest: 0 }

ending: One more fence, and there it is. The porch light is on, the flap swings, and somebody has left out a saucer. You are home.
