name: Two tricks
intro: Teach the cat two tricks. Use p1 to get to the key, and p2 to come back.
map: |
  ..........
  ..........
  CL.##.##.k
  ##.##.####
  ##.##.####
params:
  commands: [right, left, jump, pick, p1, p2]
  slots: { main: 7, p1: 2, p2: 2 }
par: 11
solution: "main: p1 p1 p1 pick p2 p2 p2; p1: right jump; p2: left jump"
