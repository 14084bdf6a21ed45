# Levels are played in the order of their file names.
# To prove that each can be won: straycat check "NAME"
name: Two crates
intro: Push each crate o onto a goal +.
map: |
  #######
  #.....#
  #@o.+.#
  #..o+.#
  #######
