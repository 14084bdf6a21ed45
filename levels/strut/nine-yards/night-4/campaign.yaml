name: Nine Yards, night 4
tagline: "6 lives, and now you set out with an empty purse."
after: ../night-3
params: { night: 4, lives: 6, purse: { start: 0 } }
ending: Home again, and the saucer is full. The fifth night is open.
