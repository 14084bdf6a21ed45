-- The pixel art of each sprite, for terminals with many colours. A cell is as tall as the cat.

local fur = { o = "#ff8700", d = "#d75f00", w = "#ffffff", k = "#121212", p = "#ff87af" }
local earth = { g = "#5faf00", l = "#87d700", b = "#af875f", d = "#875f00" }
local wood = { r = "#d70000", b = "#875f00", w = "#ffffd7", y = "#ffd700", k = "#303030", s = "#8a8a8a" }
local metal = { s = "#585858", l = "#8a8a8a", m = "#af00af", y = "#d78700" }

local HEAD = "|...o...o|\n|d..ooooo|\n|d..okoko|\n|.dooopo.|\n"

local pixels = {}

pixels.cat = {
  colors = fur,
  stand = HEAD .. "|.oooww..|\n|.o..o...|",
  walk = { HEAD .. "|.oooww..|\n|o.....o.|", HEAD .. "|.oooww..|\n|..o.o...|" },
  jump = HEAD .. "|ooooowwo|\n|........|",
}

-- The dark edge makes a tile of each cell.
pixels.grass = { colors = earth, stand = "|lllg|\n|gggd|\n|bbbd|\n|bbbd|\n|bbbd|\n|dddd|" }
pixels.soil = { colors = earth, stand = "|bbbd|\n|bbbd|\n|bbbd|\n|bbbd|\n|bbbd|\n|dddd|" }
pixels.backdrop = { colors = { a = "#87d7ff", b = "#afd7ff" }, stand = { "|a|", "|b|" } }

pixels.door = { colors = wood, stand = "|.rr.|\n|rrrr|\n|wkkw|\n|wkkw|\n|wkkw|\n|wkkw|" }
pixels.lockedDoor = { colors = wood, stand = "|.rr.|\n|rrrr|\n|wbbw|\n|wyyw|\n|wyyw|\n|wbbw|" }
pixels.key = { colors = metal, stand = "|yyy...|\n|y.yyyy|\n|yyy.y.|" }
pixels.weight = { colors = metal, stand = "|.ll.|\n|ssss|\n|ssss|" }
pixels.plate = { colors = metal, stand = "|mmmmmm|" }
pixels.gate = { colors = metal, stand = "|mmmmm|\n" .. string.rep("|m.m.m|\n", 5) }
pixels.openGate = { colors = metal, stand = "|mmmmm|\n|m.m.m|\n" .. string.rep("|.....|\n", 4) }

pixels.cheer = {
  colors = { o = "#ff8700", w = "#ffffff", k = "#121212", p = "#ff87af", y = "#ffd700", b = "#00afff" },
  stand = [[
    |..b......p.....o.......o.......y.....b..|
    |.....y.........oo.....oo...p...........p|
    |....yyy....o...ooooooooo...o......y.....|
    |..yyyyyyy..oo..okoooooko..oo.....yyy....|
    |...yyyyy....oo.kokopokok.oo....yyyyyyy..|
    |...yy.yy.....oooowwpwwoooo......yyyyy...|
    |p.......b......ooowwwooo...b....yy.yy...|
    |................oowwwoo..oo............b|
    |...b......y.....ooooooooo.....p.........|
    |................oo...oo.............y...|]],
}

return pixels
