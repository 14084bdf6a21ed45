# A beetle strikes the cell that it has marked, when the round ends.
map: "R.Pb"
moves: done
expect:
  pump: { life: 1 }
