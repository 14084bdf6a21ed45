# A diagonal is one step, even between two walls.
map: |
  @#
  #>
moves: southeast descend
expect:
  outcome: won
