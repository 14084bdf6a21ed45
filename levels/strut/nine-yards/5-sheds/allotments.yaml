name: Allotments
intro: Dogs can neither pass a cat flap nor see past it. The open gate is watched, so try the neighbour's plot.
map: |
  ....C%...fHH
  .....%....HH
  HH.........t
  %%=%%%%%.%%%
  .....%......
  .@@..%..*Nm.
  .@@..=......
  .....%M.....
legend:
  t: { kind: terrier, facing: W }
  m: { kind: mutt, facing: W }
  M: { kind: mutt, facing: E, round: [I8] }
par: 18
solution: SWWSSSEES meow SEEEE claw EN
