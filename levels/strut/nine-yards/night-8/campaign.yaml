name: Nine Yards, night 8
tagline: "2 lives, and now every trick costs one fish more."
after: ../night-7
params: { night: 8, lives: 2, purse: { surcharge: 1 } }
ending: Home again, and the saucer is full. The ninth night is open.
