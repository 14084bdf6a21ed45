title: Chase
tagline: The workload on which this engine is compared with others.
player: cat
scripts: [chase/rules]
width: 20
height: 20
place: { cat: 1, catnip: 1, tree: 20, dog: 10 }
params: { sight: 6 }
