name: Windfall
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ......%.....
  ..*...%.*...
  %%%.%%%.*..C
  ......%.A*..
  .*..*f.c.mo.
  ......%.....
  ""..*.%N*.HH
  """...%...HH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 14
    solution: W N W N W W S S S H S C S S
legend:
  c: { kind: chihuahua, facing: N }
  m: { kind: mutt, facing: W, round: [F5] }
  A: { kind: kennel, facing: N }
par: 14
solution: W N W N W W S S S H S C S S
