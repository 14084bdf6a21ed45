name: Nine Yards, night 7
tagline: "3 lives, and now the hound comes 3 turns after par, and the dogcatcher 3 after that."
after: ../night-6
params: { night: 7, lives: 3, hound: 3 }
ending: Home again, and the saucer is full. The eighth night is open.
