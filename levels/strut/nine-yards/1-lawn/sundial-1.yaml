name: The sundial
intro: A mutt barks if you end your move on a lit cell. Hedges and trees hide you, but flowers are too low.
mods: [nine-yards/rules]
map: |
  ++........++
  +...%%%%..N+
  ......,.m.M.
  .%..,,*,,.%.
  .%....,.f.%.
  ......,.....
  +...%%.%%..+
  ++.....C..++
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.25
    waiting: 0.2
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 13
    solution: W M N N N E N N H E E N E
legend:
  m: { kind: mutt, facing: S, round: [I5] }
  M: { kind: mutt, facing: S }
par: 12
solution: E E N N C N M N N H E N
