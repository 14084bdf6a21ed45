name: A sign is read by stepping on it
map: |
  C?N
legend:
  "?": { kind: sign, text: Mind the step. }
moves: east
expect:
  says: Mind the step
