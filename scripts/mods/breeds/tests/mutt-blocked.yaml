name: A mutt whose round is blocked by another dog turns back
map: |
  m.o.%C
  %%%%%N
legend:
  m: { kind: mutt, facing: E, round: [D1] }
moves: wait wait wait
expect:
  mutt: { location: A1 }
