name: Digging brings the near dogs, and no others
map: |
  C#..m..c
  N.%%%%%%
legend:
  m: { kind: mutt, facing: E }
  c: { kind: chihuahua, facing: E }
params: { tricks: [dig] }
moves: dig:B1
expect:
  cat: { location: B1 }
  mutt: { goal: B1 }
  chihuahua: { demeanor: happy }
