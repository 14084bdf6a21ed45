-- The pictures of the crate game: one letter is one pixel, and a dot is see-through.

sprite("player", {
  colors = { h = "#d70000", f = "#ffd7af", b = "#0087ff" },
  stand = [[
    |..hhh.|
    |..ff..|
    |.bbbb.|
    |f.bb.f|
    |..bb..|
    |.b..b.|]],
})

sprite("crate", {
  colors = { d = "#875f00", m = "#af875f", w = "#d7af5f" },
  stand = [[
    |wwwwww|
    |wdddmw|
    |wddmdw|
    |wdmddw|
    |wmdddw|
    |wwwwww|]],
})

sprite("wall", {
  colors = { r = "#875f5f", m = "#444444" },
  stand = [[
    |rrrrrm|
    |rrrrrm|
    |mmmmmm|
    |rrmrrr|
    |rrmrrr|
    |mmmmmm|]],
})

sprite("goal", {
  colors = { g = "#00d75f" },
  stand = [[
    |......|
    |..gg..|
    |.g..g.|
    |.g..g.|
    |..gg..|
    |......|]],
})
