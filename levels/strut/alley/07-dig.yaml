name: Much ado
intro: You can dig (F) into one hedge, and every dog will come to see.
map: |
  ....C..HHHHH
  %%..*..H..N.
  %%.....m....
  ....%..HHHHH
  .HH....&&...
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [dig], goals: { unseen: true } }
prove: { par: true, needs: [dig] }
par: 17
solution: "W S W S S E dig:E4 S N N E E E E E E N"
