name: The bark of a chihuahua brings a dog that saw nothing
map: |
  C.c..%m
  N......
legend:
  c: { kind: chihuahua, facing: W }
moves: wait
expect:
  cat: { lives: 9 }
  lua: world.all("mutt")[2].goal == "A1"
