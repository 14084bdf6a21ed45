name: One key, two gates
intro: A key opens one gate, and is used up.
map: |
  K...%....%..
  .C..G....%N.
  ....%..m.%..
  .?..%....%%G
  %%.%%.......
  ....=..%%...
legend:
  m: { kind: mutt, facing: S, round: [H4, K5] }
  "?": { kind: sign, text: "Cats fit through flaps (=), and flaps need no key." }
prove: { par: true }
par: 27
solution: W N S S S E E S S E E E N N N E E S E S E E E N N W N
