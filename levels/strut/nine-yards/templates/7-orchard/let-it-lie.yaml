name: Let them lie
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ....%....%..
  .*..%.*..%..
  ....%....%*.
  ............
  .*..%.*.....
  ....%..*.%..
  ""*.%."".%*.
  ""...."".%..
place: { cat: 1, catnip: 1, sheepdog: 2, mutt: 2, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.5
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
  - name: unseen
    params: { goals: { unhurt: true, unseen: true }, hound: 0 }
    overPar: 1
