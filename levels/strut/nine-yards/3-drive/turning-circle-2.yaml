name: The turning circle
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  *C.,,,,,,.HH
  ...,,,,,,.HH
  ...,,%%,,...
  .A.,,%%,,%%%
  %%.,,,,,,...
  .mt,,,,,,%..
  %.NT.,,..%..
  ++f..,,..%.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: E S S E E S S S S W W
legend:
  t: { kind: terrier, facing: N }
  T: { kind: terrier, facing: N }
  m: { kind: mutt, facing: N }
  A: { kind: kennel, facing: E, round: [E4] }
par: 11
solution: E W H E S S M S S S S
