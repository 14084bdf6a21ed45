name: The cistern
intro: Wings, everywhere.
place: { stairs: 1, bat: 6, slinger: 3, ogre: 1, potion: 2, bomb: 1, scroll: 1 }
