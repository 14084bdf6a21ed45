name: A tour of the yards
ending: Ten yards, ten heaps of catnip, and not a tooth mark on you. The endless backyard is waiting.
