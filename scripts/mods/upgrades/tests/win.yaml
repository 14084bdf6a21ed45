name: A win keeps the lives for the next yard
map: |
  CN
moves: east
expect:
  outcome: won
  lua: memory.lives == 9
