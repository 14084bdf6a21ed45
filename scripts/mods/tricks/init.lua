-- Ten tricks, each in a file of its own. Copy the shortest, hop.lua, to start an eleventh.

require("cover")
require("pictures")

require("pounce")
require("hop")
require("climb")
require("dig")
require("toss")
require("box")
require("swap")
require("stare")
require("encore")
require("snack")

return require("library")
