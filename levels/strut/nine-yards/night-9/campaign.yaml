name: Nine Yards, night 9
tagline: "1 life, and now the dog in every kennel is up, however quiet you are."
after: ../night-8
params: { night: 9, lives: 1, loud: true }
ending: Nine nights, nine yards, one life. No cat has done more. You may sleep on the bed.
