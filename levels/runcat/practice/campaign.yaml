name: Run the Cat practice
tagline: Small steps, for routines, loops and looking first.
ending: That was good practice. Now go back and try the big levels!
