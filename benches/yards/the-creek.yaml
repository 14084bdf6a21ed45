name: The creek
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
mods: [nine-yards/rules]
params: { lives: 1 }
