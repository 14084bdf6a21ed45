name: A snack gives a life
map: |
  NC
params: { tricks: [snack] }
moves: snack
expect:
  cat: { lives: 10 }
