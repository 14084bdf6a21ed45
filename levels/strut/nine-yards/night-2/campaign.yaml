name: Nine Yards, night 2
tagline: "8 lives, and now the breeds come mixed, from the first yard on."
after: ..
levels: [3-drive, 6-patio, 2-patch, 4-junkyard, 8-pool, 5-sheds, 7-orchard, 8-pool, 9-home]
params: { night: 2, lives: 8 }
ending: Home again, and the saucer is full. The third night is open.
