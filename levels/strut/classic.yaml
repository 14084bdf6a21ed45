name: Classic
intro: The same endless yards, and the cat never tires.
endless: true
params:
  meow: { rest: 0 }
  hiss: { rest: 0 }
  claw: { rest: 0 }
