name: The original dungeon
intro: Somewhere below lies the prize. Type help to see what you can do.
map: |
  Hsss>
  >M*s<
  <MMBP
par: 34
solution: rgrgrgrdlllfldrflurrrglglldrrfrfrg
