name: An encore is a meow
map: |
  NC.m
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [encore] }
moves: encore
expect:
  mutt: { action: sleeping }
