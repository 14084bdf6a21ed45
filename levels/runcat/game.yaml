title: Run the Cat
tagline: Write a little program, and watch the cat run it.
order: 3
controls: program
player: cat
stars: 5

art: |2
     _     /\_/\    ,----,
    ( (   ( o.o )   |HOME|
     \ \___> ^ <    |    |
      (  ____  )    |    |
    _/_/\_\/_/\_\___|____|

instructions: |
  Help the cat get home!

  Choose commands to fill the slots. Then run them. The cat does them one at a time, from left to right.

  If it goes wrong, that is fine. Change a slot and run again.

  Fewer slots earn more stars.

scripts: [runcat/things, runcat/commands, runcat/goal, runcat/looks]

ending: You got the cat home every time. You are a programmer now!

legend:
  C: cat
  "#": ground
  k: key
  D: door
  L: { kind: door, locked: true }
  o: weight
  _: plate
  G: gate

params:
  slots: { main: 12, p1: 8, p2: 8 } # 0 hides a routine
  slack: 2 # slots over par that still earn two stars

ranges:
  slots.main: [1, 100]
  slots.p1: [0, 100]
  slots.p2: [0, 100]
  slack: [0, 300]
