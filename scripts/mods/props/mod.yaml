name: Props
version: "1.0"
description: Fish, keys, gates and signs for a map to draw.
game: strut
solver: [estimate, key]
