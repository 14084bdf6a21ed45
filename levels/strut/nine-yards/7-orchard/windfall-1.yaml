name: Windfall
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ......%.....
  ..*...%.*...
  %%%.%%%.*..C
  ......%..*..
  .*..*..Afmo.
  ......%....c
  ""..*.%.*.HH
  """...%.N.HH
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
    par: 11
    solution: W S M H S W C S S S W
legend:
  c: { kind: chihuahua, facing: W }
  m: { kind: mutt, facing: W, round: [G5] }
  A: { kind: kennel, facing: S }
par: 14
solution: W S M H S W W wait C S W S S E
