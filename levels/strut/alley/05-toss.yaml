name: A bone of contention
intro: Two guards, and one bone to toss (B). Cross unseen.
map: |
  ......%%%%%%
  ......%....N
  C...*..m.M%%
  ......%%%%%%
  ............
legend:
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: W }
params: { tricks: [toss], goals: { unseen: true } }
prove: { par: true, needs: [toss] }
par: 21
solution: "S E E S E E toss:I5 N W N N E E S E E E E N E E"
