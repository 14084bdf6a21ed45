name: The end of the alley
intro: A key, a fish, and a tree to climb (K). Nobody must see you.
map: |
  C..%..K..%..
  ...%.....%.N
  ...*.....G..
  .%.%..%..%%%
  ..c=...mf...
legend:
  c: { kind: chihuahua, facing: N }
  m: { kind: mutt, facing: W }
params: { tricks: [climb], goals: { fish: 1, unseen: true } }
prove: { par: true, needs: [climb] }
par: 22
solution: "S S E E climb:D3 E E E N N E E S S S S N N E E E N"
