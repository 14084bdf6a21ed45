name: One bark rouses a dog that cannot see the cat
map: |
  C...0.......1
  N############
moves: wait
expect:
  lua: world.all("dog")[2].demeanor == "angry"
