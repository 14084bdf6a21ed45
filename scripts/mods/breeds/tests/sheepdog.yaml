name: A sheepdog sleeps through a meow, and beside the cat
map: |
  Co
  N.
moves: meow wait
expect:
  sheepdog: { demeanor: happy, skip: 0 }
  cat: { lives: 9 }
