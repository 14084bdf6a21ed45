name: Supper first
intro: The catnip can wait until you have both fish. The bloodhound will not.
map: |
  f..%...%...f
  ...%.~.%.%..
  .......h.%..
  %.%%%.%%.%.%
  C.....N.....
params: { goals: { fish: 2 } }
prove: { par: true, detour: 3 }
par: 34
solution: E N N W N N S S E S S E E E E E E E E E N N N N E S S W S S W W W W
