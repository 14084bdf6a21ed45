name: A cat crosses a shed's roof, a climb at a time
map: |
  CHH.N
params: { tricks: [climb, climb] }
moves: climb:B1 climb:C1 east
expect:
  cat: { location: D1 }
