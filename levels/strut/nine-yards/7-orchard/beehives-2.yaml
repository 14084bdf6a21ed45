name: The beehives
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ...*....*...
  .&.f...%....
  .&..*..%.*..
  .m.....%....
  ..%%N%%%..""
  *..o.MA.*.""
  b..&.&......
  ""......*C..
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.45
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 15
    solution: E N N W S W M W S W W W N N N
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    par: 15
    solution: E E N W W M W W W S W W N N N
legend:
  b: { kind: bulldog, facing: N }
  m: { kind: mutt, facing: E, round: [F4] }
  M: { kind: mutt, facing: E, round: [H6] }
  A: { kind: kennel, facing: S, round: [G8] }
par: 15
solution: E E N W W M W W W S W W N N N
