name: False alarm
intro: The chihuahua turns every second turn and never bites. Its bark sends every dog to where it saw you. That can empty a gate.
map: |
  *....%....HH
  .....%....HH
  .....%f.N...
  ,,,,,%%%%.%%
  ,.C,,,,,,,m,
  ,,%%,,,%%,,,
  ,,%%,,,%%,,,
  ,,,,c,,,,M,.
legend:
  m: { kind: mutt, facing: W }
  c: { kind: chihuahua, facing: E }
  M: { kind: mutt, facing: E }
par: 18
solution: meow EEEESSSEE hiss ENNNNNW
