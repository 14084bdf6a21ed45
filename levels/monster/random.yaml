name: A random dungeon
intro: Nobody has mapped this one. It can be won; that much is known.
