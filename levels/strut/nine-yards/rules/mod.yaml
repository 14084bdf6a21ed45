name: Nine Yards
description: A purse of fish, kennels, the hound, and two gates between yards.
game: strut
needs: [breeds, tricks, props]
solver: [estimate, key]
