name: A mutt barks, and runs to where it saw the cat
map: |
  C...m
  N....
legend:
  m: { kind: mutt, facing: W }
moves: wait wait
expect:
  says: barks
  mutt: { location: D1, goal: A1 }
