name: A tour of the yards
order: 2
ending: Ten yards, ten heaps of catnip, and not a tooth mark on you. The endless backyard is waiting.
