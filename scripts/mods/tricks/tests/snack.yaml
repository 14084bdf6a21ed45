name: A snack gives a life back, and no more than were lost
map: |
  NC
legend:
  C: { kind: cat, lives: 8 }
params: { tricks: [snack, snack] }
moves: snack snack
expect:
  cat: { lives: 9 }
