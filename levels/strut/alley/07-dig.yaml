name: Much ado
intro: You can dig (F) into one hedge, and every dog will come to see. Cross unseen.
map: |
  .......HHHHH
  .HHHH..H..N.
  .HHHH..m....
  %HHHH..HHHHH
  ..C....&&..*
legend:
  m: { kind: mutt, facing: W }
params: { tricks: [dig], goals: { unseen: true } }
prove: { par: true, needs: [dig] }
par: 19
solution: "W W dig:A4 N N N E E E E E S E S E E E E N"
