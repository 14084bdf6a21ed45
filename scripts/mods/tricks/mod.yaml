name: Tricks
version: "1.0"
description: Ten more moves for the cat, which a level grants with the param `tricks`.
game: strut
needs: [breeds]
solver: [key]
