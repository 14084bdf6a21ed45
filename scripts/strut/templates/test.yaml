# A test is a level with moves, and what to expect after them. Run it: straycat test "NAME"
# In the game, Ctrl-T writes the last move as one more.
name: An angry dog comes a step closer
map: |
  C......A
  N.......
legend:
  A: { kind: dog, demeanor: angry }
moves: wait
expect:
  map: |
    C.....0.
    N.......
  dog: { demeanor: angry }
