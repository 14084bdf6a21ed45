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
solution: >
  next east next next south south south fire:E next next east north east fire:W done
  next next east north fire:E next east east south fire:E next south done
  next next south fire:E next fire:E next east done
  south next next north next next east south fire:E done
  next fire:E
