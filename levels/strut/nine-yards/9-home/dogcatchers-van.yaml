name: The dogcatcher's van
intro: Out comes the hound. It tracks you at half your pace, and at twice your pace while it sees you. Water stops it. Get home!
map: |
  &&,k.....HHH
  &&,,.%.....H
  ,,,,.%%N%%=H
  ,,,,...b...f
  ,,,,%%..""".
  ,,,,%%.."""t
  .,C,%~~~....
  ,,,,.~~~m..*
legend:
  k: { kind: hound, facing: S }
  b: { kind: bulldog, facing: W }
  t: { kind: terrier, facing: E }
  m: { kind: mutt, facing: N }
par: 16
solution: NN wait meow NNNEN hiss EEESES
