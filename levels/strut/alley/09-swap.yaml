name: Dead end
intro: The fish is at the end of a passage, and a bloodhound is on your scent. You can swap (Z) places once.
map: |
  N.h%%%%%%%%
  .%...%....f
  ...%...%%%%
  %%...%%%%%%
  C..%%%%%%%%
params: { tricks: [swap], goals: { fish: 1 } }
prove: { par: true, needs: [swap] }
par: 25
solution: "E E N E E N E E N E E E E W W W swap:G3 W W N W W N W W"
