# Levels are played in the order of their file names, so 2.yaml comes next.
# To prove that each can be won: straycat check "NAME"
name: Two crates
intro: Push each crate o onto a goal +.
map: |
  #######
  #.....#
  #@o.+.#
  #..o+.#
  #######
