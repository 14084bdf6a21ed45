name: The creek
intro: The bloodhound always knows where you are, and steps every second turn. Dogs stay out of water, and it breaks your scent.
map: |
  C..~~..*....
  ..h~~....mN.
  ...~~.%%%%..
  ...,,...%..f
  ...~~...%t%%
  .*.~~.......
  ...~~~~~~...
  ..........""
legend:
  h: { kind: bloodhound, facing: N }
  m: { kind: mutt, facing: N }
  t: { kind: terrier, facing: N }
par: 21
solution: wait hiss SSSE claw EENNEEEEEN meow EES
