name: Nine Yards, night 3
tagline: "7 lives, and now the hound comes 6 turns after par, and the dogcatcher 6 after that."
after: ../night-2
params: { night: 3, lives: 7, hound: 6 }
ending: Home again, and the saucer is full. The fourth night is open.
