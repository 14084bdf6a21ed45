name: The turning circle
intro: A terrier watches its row and column. It barks and crouches, and next turn it charges along that line.
mods: [nine-yards/rules]
map: |
  *..,,,,,,.HH
  ...,,,,,,.HH
  t.m,,%%,,...
  NTA,,%%,,%%%
  %%.,,,,,,...
  ...,,,,,,%..
  %f...,,..%..
  ++.C.,,..%.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: N N E M N N N W N W W W S S
legend:
  t: { kind: terrier, facing: E }
  T: { kind: terrier, facing: S }
  m: { kind: mutt, facing: S }
  A: { kind: kennel, facing: S, round: [C8] }
par: 14
solution: E N N W N M N N W N W W S S
