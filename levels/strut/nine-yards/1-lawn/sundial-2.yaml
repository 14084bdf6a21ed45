name: The sundial
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ++...C....++
  +...%%%%...+
  ......,.M...
  .%..,,*,,f%.
  .%....,...%.
  .....m,.N...
  +...%%.%%..+
  ++........++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 12
    solution: E wait E M H E S S C S S S
legend:
  m: { kind: mutt, facing: E, round: [L6] }
  M: { kind: mutt, facing: N, round: [I1] }
par: 11
solution: E E H wait M E S S S S S
