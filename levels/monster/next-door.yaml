name: The prize next door
intro: "The prize is four rooms to your left. You can carry just two things today, and there is no sword to spare: fight only what you cannot walk around."
map: |
  PBMMH.>.s
  s>.M.><..
  .<..><.s.
  s.>M<.>..
  *M<...<.M
params:
  carry: 2
par: 84
solution: rrrrglldldrrgllurulllflfrrrrdldldrrdllllullgrrdlflgrrrrrrullulllulgrdrrrrurulllllflg
