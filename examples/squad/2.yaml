name: Across the ditch
intro: Spitters reach over the ditch. So does the grapple.
map: |
  .....~...
  .R.#.~.s.
  .....~...
  .H.P.~s..
  .....~..b
  .G.#.....
  .....~.B.
