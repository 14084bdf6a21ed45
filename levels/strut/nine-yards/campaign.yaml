name: Nine Yards
tagline: Nine backyards lie between a stray and home, and every dog shows what it sees.
order: 0
edition: 2

instructions: |
  Cross nine yards to get home. In each, walk to the catnip. There are no dice, and nothing is hidden.

  A dog sees the cells marked with a colon, and the game shows where it goes if you wait. One that sees you barks and gives chase. If it starts its turn angry in one of the eight cells around you, it bites: a step marked x would cost a life.

  Meow, hiss and claw are free, once in each yard. Tricks cost fish (f) at each use, and your purse goes with you.

  Noise carries: after a yard in which a dog barked, the dog in the next yard's kennel (A) is up. Cross unseen and it sleeps, and you earn a fish. But do not dawdle, or the dogcatcher's hound comes, and then the dogcatcher. Each noisy yard brings them sooner.

  Each gate has a dare, which you may ignore. Do it unbitten, and you win a knack for the rest of the run.

  Hedges (%), sheds (H), barrels (&) and trees (*) stop sight. You cannot enter a kennel. Tall grass (") hides you and ends a panic. Only you can wade (~), or use a flap (=).

# Each is a folder of yards. The two gates offer two of them, mirrored or not; a yard that you add joins the deal.
levels: [1-lawn, 2-patch, 3-drive, 4-junkyard, 5-sheds, 6-patio, 7-orchard, 8-pool, 9-home]
mirror: true

mods: [rules]

# What a yard with no `prove` of its own must hold: it can be won unhurt, whether or not the dog in its kennel is up.
prove:
  - { name: quiet, params: { goals: { unhurt: true }, hound: 0 } }
  - { name: loud, params: { goals: { unhurt: true }, hound: 0, loud: true } }

ending: One more fence, and there it is. The porch light is on, the flap swings, and somebody has left out a saucer. You are home, and the second night is open.
