# Each soldier has three steps of its own.
map: |
  R......
  H...P#b
moves: east east east east next east
expect:
  rifle: { location: D1, steps: 0 }
  hammer: { location: B2, steps: 2 }
