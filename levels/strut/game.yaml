title: Stray Cat Strut
tagline: Cross the yard to the catnip, and mind the dogs. Each yard has one more, without end.
order: 1
controls: keys
player: cat
health: lives
goal: catnip
ground: green
wait: wait
bot: reflex

art: |2
       /\_/\    ,
      ( -.o )  ((
       > ^ <___))
       (  ___   )
       /_/   \_\_\

instructions: |
  You are the cat, C. Walk to the catnip, N.

  The digits are dogs. One that sees you barks, and you panic: P. It turns angry (!) and gives chase. If it starts its turn in one of the eight cells around you, it bites, and you lose a life.

  Each step that is your closest yet scores. Three calm ones in a row make you strut, S, which doubles all points. In the endless yards you tire from level 4: after use, meow must rest 15 turns, hiss 4 and claw 8.

scripts:
  - strut/animal
  - strut/cat
  - strut/dog
  - strut/puppies
  - strut/interactions
  - strut/yard
  - strut/points
  - strut/rests
  - strut/looks
  - strut/goals
  - strut/pictures/animals
  - strut/pictures/yard

levels: [yard]

legend:
  C: cat
  S: { kind: cat, attitude: strut }
  P: { kind: cat, attitude: panic }
  N: catnip
  "*": tree
  "#": fence
  D: dog
  "0": { kind: dog, number: 0 }
  "1": { kind: dog, number: 1 }
  "2": { kind: dog, number: 2 }
  "3": { kind: dog, number: 3 }
  "4": { kind: dog, number: 4 }
  "5": { kind: dog, number: 5 }
  "6": { kind: dog, number: 6 }
  "7": { kind: dog, number: 7 }
  "8": { kind: dog, number: 8 }
  "9": { kind: dog, number: 9 }

# A level with no map is this large, and gets these, in this order.
width: 20
height: 20
place:
  tree: { perLevel: 2, max: 120 }
  catnip: 1
  dog: { perLevel: 1, max: 10 }
  cat: 1

params:
  lives: 9
  leastSteps: 16 # from the cat to the catnip, in a generated yard
  strutAfter: 3 # calm steps in a row that each come closer
  restsFrom: 4 # the first level in which the cat tires
  dog:
    sight: 7 # it barks within this distance, and chases within twice this
    room: 4 # how far from the cat dogs start and puppies land
    most: 10
    nap: 5 # the turns that a dog sleeps when a level starts it asleep
  goals:
    fish: 0 # the catnip does not win until the cat has taken this many
    unseen: false # a bark loses the level
    unhurt: false # a bite loses the level
  bite: { sleep: 3 } # the turns that a dog sleeps after it bites
  meow: { sleep: 2, rest: 15 }
  hiss: { rest: 4 }
  claw: { rest: 8 }
  points:
    step: 10
    struttingStep: 20
    catnip: 100 # times the level's number
    struttingFinish: 2 # multiplies the catnip's points

ranges:
  lives: [1, 9999]
  leastSteps: [0, 250000]
  strutAfter: [1, 9999]
  restsFrom: [0, 999999999]
  goals.fish: [0, 9999]
  dog.sight: [0, 9999]
  dog.room: [0, 9999]
  dog.most: [0, 1000]
  dog.nap: [0, 999999]
  bite.sleep: [0, 999999]
  meow.sleep: [0, 999999]
  meow.rest: [0, 999999]
  hiss.rest: [0, 999999]
  claw.rest: [0, 999999]
