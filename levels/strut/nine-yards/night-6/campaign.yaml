name: Nine Yards, night 6
tagline: "4 lives, and now the purse holds only four fish."
after: ../night-5
params: { night: 6, lives: 4, purse: { most: 4 } }
ending: Home again, and the saucer is full. The seventh night is open.
