name: The key
intro: This door is locked. Stand on the key and pick it up. Then go to the door.
map: |
  .........
  ....k....
  .C.###..L
  #######.#
  #######.#
params:
  commands: [right, left, jump, pick]
  slots: { main: 8, p1: 0, p2: 0 }
par: 5
solution: "main: jump right pick jump jump"
