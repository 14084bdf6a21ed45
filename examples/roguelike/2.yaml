name: The wine racks
intro: A stone whistles past your ear.
place: { stairs: 1, rat: 4, bat: 2, slinger: 2, potion: 2, scroll: 1 }
