name: There and back
intro: Get the key, then go left to turn back. The cat jumps the way it looks.
map: |
  .........
  .......k.
  L...C.###
  ##.######
  ##.######
params:
  commands: [right, left, jump, pick]
  slots: { main: 10, p1: 0, p2: 0 }
par: 8
solution: "main: jump right pick left left jump jump left"
