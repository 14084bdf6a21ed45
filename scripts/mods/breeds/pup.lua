-- The price of a claw: a pup keeps watch where it was born, and bites like any mutt.

kind("pup", { is = "mutt", token = "p" })
