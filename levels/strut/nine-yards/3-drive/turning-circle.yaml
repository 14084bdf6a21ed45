name: The turning circle
intro: Step into a terrier's row or column and it crouches. Next turn it charges to the end of that line, so be somewhere else.
map: |
  *..,,,,,,.HH
  .C.,,,,,,.HH
  ...,,%%,,...
  ...,,%%,,%%%
  %%.,,,,t,.m.
  ...,T,,,,%N.
  %....,,..%..
  ++...,,..%f*
legend:
  t: [path, { kind: terrier, facing: E }]
  m: { kind: mutt, facing: W }
  T: [path, { kind: terrier, facing: W }]
par: 19
solution: SSESSSEEEEEEN meow NE hiss ES
