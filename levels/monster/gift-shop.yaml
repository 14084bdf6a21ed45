name: The gift shop
intro: Everything is free and nothing can be returned. The boss needs only one lot of stones, and you have only three hands, which is already generous.
map: |
  s*sHs*s>
  s.>MM..<
  *.<.MM>s
  PBM...<M
par: 66
solution: lgllgrrrrgrrrdlllfrrrulgrdllllflllgrrdrrfllllgrrrrrfrrgldllllflflg
