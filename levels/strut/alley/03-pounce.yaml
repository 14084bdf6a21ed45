name: Between two glances
intro: A terrier sees its whole row and column, but not into tall grass. Cross unseen. You can pounce (P) once.
map: |
  ....%tT%....
  .C..%..%..*.
  ........m...
  .%%.........
  ......".%%N.
  *...%..%%...
legend:
  t: { kind: terrier, facing: S }
  T: { kind: terrier, facing: S }
  m: { kind: mutt, facing: S, round: [I4, L4] }
params: { tricks: [pounce], goals: { unseen: true } }
prove: { par: true, needs: [pounce] }
par: 14
solution: "E E S S S E pounce:G5 wait E N E E E S"
