name: Nine Yards
description: Fish, tricks and the way home.
game: strut
needs: [breeds]
