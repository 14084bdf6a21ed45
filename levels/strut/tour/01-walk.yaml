name: The garden path
intro: You are the cat, C. Walk to the catnip, N. Trees and fences are in the way.
map: |
  ############
  #C..*...#..#
  #.*...*.#.N#
  #...#.*....#
  #.*.#...*..#
  ############
params:
  lives: 1
  commands: [north, east, south, west]
  restsFrom: 999
par: 14
solution: E E S E E S S E E N E E E N
