name: Two dogs fight over one bone
map: |
  NC.....
  ......m
  ......m
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [toss] }
moves: toss:E1 wait wait wait
expect:
  says: Two dogs fight
