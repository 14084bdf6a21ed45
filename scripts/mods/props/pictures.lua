-- How the props look.

sprite("fish", {
  colors = { c = "#87d7ff", b = "#5fafd7", w = "#ffffff", k = "#121212" },
  stand = [[
    |.....|
    |b.cc.|
    |.bccw|
    |b.cc.|]],
}, {
  stand = [[
    |........|
    |....bb..|
    |b..cccc.|
    |bbccckcc|
    |bbcwwwww|
    |b..wwww.|
    |....b...|
    |........|]],
}, {
  stand = [[
    |..........|
    |..........|
    |.....bb...|
    |b...bbbbb.|
    |bb.ccccckc|
    |.bcccbcccc|
    |bb.wwwbww.|
    |b...wwww..|
    |.....b....|
    |..........|]],
})

sprite("key", {
  colors = { y = "#ffd700", o = "#d78700" },
  stand = [[
    |.....|
    |yy...|
    |yoyyy|
    |yy.y.|]],
}, {
  stand = [[
    |........|
    |........|
    |.yy.....|
    |y..yyyyy|
    |y..yoooy|
    |.yo..y.y|
    |........|
    |........|]],
})

sprite("gate", {
  colors = { g = "#9e9e9e", d = "#585858", y = "#ffd700" },
  stand = [[
    |g.g.g|
    |ggggg|
    |g.y.g|
    |gdgdg|]],
}, {
  stand = [[
    |g.g..g.g|
    |gggggggg|
    |g.g..g.g|
    |g.gyyg.g|
    |g.gyyg.g|
    |g.g..g.g|
    |gggggggg|
    |d.d..d.d|]],
})

sprite("sign", {
  colors = { w = "#ffffd7", k = "#444444", b = "#af875f" },
  stand = [[
    |wwwww|
    |wkkkw|
    |..b..|
    |..b..|]],
}, {
  stand = [[
    |........|
    |wwwwwwww|
    |wkkwkkkw|
    |wwwwwwww|
    |wkkkkwww|
    |...bb...|
    |...bb...|
    |...bb...|]],
})
