name: The bottom
intro: There is a glow under one of these doors.
place: { lamp: 1, rat: 3, bat: 3, slinger: 4, ogre: 4, potion: 1 }
