name: Nine Yards, night 9
tagline: "1 life, and now every yard counts as a noisy one, however quiet you are."
after: ../night-8
params: { night: 9, lives: 1, restless: true }
ending: Nine nights, nine yards, one life. No cat has done more. You may sleep on the bed.
