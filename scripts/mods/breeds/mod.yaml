name: Breeds
version: "1.0"
description: The dogs of Nine Yards, who look where they face.
game: strut
solver: [estimate, key]
