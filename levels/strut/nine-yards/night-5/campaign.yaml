name: Nine Yards, night 5
tagline: "5 lives, and now you can keep only two tricks in mind."
after: ../night-4
params: { night: 5, lives: 5, gates: { tricksKept: 2 } }
ending: Home again, and the saucer is full. The sixth night is open.
