name: False alarm
intro: The chihuahua turns every second turn and never bites. Its bark sends every dog to where it saw you. That can empty a gate.
map: |
  *....%....HH
  .....%....HH
  .....%f.N...
  ,,,,,%%%%.%%
  ,,C,,,,,,,m,
  ,,%%,,,%%,,,
  ,,%%,,,%%,,,
  ,,,,c,,,,M,.
legend:
  C: [path, cat]
  m: [path, { kind: mutt, facing: W }]
  c: [path, { kind: chihuahua, facing: E }]
  M: [path, { kind: mutt, facing: E }]
par: 18
solution: meow EEEESSSEE hiss ENNNNNW
