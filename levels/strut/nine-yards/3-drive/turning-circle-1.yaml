name: The turning circle
intro: A terrier watches its row and column. It crouches for a turn, then charges into whatever is there.
mods: [nine-yards/rules]
map: |
  *..,,,,,,.HH
  ...,,,,,,.HH
  .tm,,%%,,...
  .NA,,%%,,%%%
  %%.,,,,,,...
  ..T,,,,,,%..
  %....,,..%..
  ++fC.,,..%.*
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: N N N H E W M N N W N W S S
legend:
  t: { kind: terrier, facing: N }
  T: { kind: terrier, facing: W }
  m: { kind: mutt, facing: S, round: [C7] }
  A: { kind: kennel, facing: E, round: [E4] }
par: 13
solution: N E N N C N W M N W H W S
