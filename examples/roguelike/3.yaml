name: The old kitchens
intro: The floor shakes, slowly.
place: { stairs: 1, rat: 3, bat: 2, slinger: 1, ogre: 2, potion: 1, bomb: 1, whetstone: 1 }
