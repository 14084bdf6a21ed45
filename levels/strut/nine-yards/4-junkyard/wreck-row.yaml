name: Wreck row
intro: The bulldog is chained two steps from its post. It bites anything beside it, and no hiss moves it. Hide behind the wrecks.
ground: brown
map: |
  ...C..&...HH
  ......&...HH
  .&&.&&#.N...
  ...b.&###t..
  .&&.&&......
  ..........m.
  .&&.&&..&&..
  ..........*f
legend:
  b: { kind: bulldog, facing: S }
  t: { kind: terrier, facing: N }
  m: { kind: mutt, facing: W, round: [F6] }
par: 27
solution: SWWWSSSSSSEEEEEEENNNEEENNWW
