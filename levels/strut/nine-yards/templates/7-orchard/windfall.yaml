name: Windfall
intro: An old sheepdog sleeps until any dog barks, and then it comes for you. It is too deaf for a meow.
mods: [nine-yards/rules]
map: |
  ......%.....
  ..*...%.*...
  %%%.%%%.*...
  ......%..*..
  .*..*.......
  ......%.....
  ""..*.%.*.HH
  """...%...HH
place: { cat: 1, catnip: 1, sheepdog: 1, chihuahua: 1, mutt: 1, kennel: 1, fish: 1 }
prove:
  - name: quiet
    params: { goals: { unhurt: true }, hound: 0, composed: 7 }
    par: true
    detour: 1.6
    waiting: 0.2
  - name: loud
    params: { goals: { unhurt: true }, hound: 0, loud: true }
