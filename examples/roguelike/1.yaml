name: The coal hole
intro: Something scuttles away from your light. Press i to open your bag, and Enter on the stairs.
place: { stairs: 1, rat: 5, bat: 1, potion: 1, bomb: 1, whetstone: 1 }
