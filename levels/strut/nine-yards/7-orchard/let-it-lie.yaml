name: Rise and shine
intro: The old sheepdog is deaf to a meow, and sleeps until a dog barks. It lies in your way, so get yourself barked at.
map: |
  .......%..f.
  .*..*..%..*.
  .......%.N..
  C......%..m.
  .*..*..o..*.
  .......%.M..
  .*""*..%....
  ..""...%..*.
legend:
  m: { kind: mutt, facing: W, round: [I4] }
  o: { kind: sheepdog, facing: E }
  M: { kind: mutt, facing: S, round: [J8] }
par: 21
solution: EEEEES hiss SWWNNEEESEEENN
