-- The ground, the kennel, the door of home and the closing scene of Nine Yards.

-- It is night. On dark, plain ground, the animals and what the dogs see stand out. A dot marks each cell's corner.
for name, corner in pairs({ greenGround = "#005f00", brownGround = "#4e4e4e" }) do
  local sizes = {}
  for index, size in ipairs({ { 5, 4 }, { 8, 8 }, { 10, 10 } }) do
    local row = string.rep("g", size[1] - 1)
    local rows = string.rep("|" .. row .. "g|\n", size[2] - 1) .. "|" .. row .. "c|"
    sizes[index] = { colors = { g = "#262626", c = corner }, stand = rows }
  end
  sprite(name, table.unpack(sizes))
end

sprite("kennel", {
  colors = { r = "#d70000", w = "#d7af87", k = "#121212" },
  stand = [[
    |.rrr.|
    |rrrrr|
    |wwkww|
    |wwkww|]],
}, {
  stand = [[
    |...rr...|
    |..rrrr..|
    |.rrrrrr.|
    |rrrrrrrr|
    |.wwwwww.|
    |.wwkkww.|
    |.wkkkkw.|
    |.wkkkkw.|]],
})

sprite("home", {
  colors = {
    r = "#870000",
    w = "#ffffff",
    y = "#ffd75f",
    l = "#ffffaf",
    o = "#ffaf00",
    m = "#d70000",
    s = "#9e9e9e",
    b = "#875f5f",
  },
  stand = [[
    |rwwwr|
    |wlllw|
    |wyyyw|
    |.mmm.|]],
}, {
  stand = [[
    |rrwwwwrr|
    |rwllllwr|
    |bwllllwb|
    |rwlllywr|
    |bwyyyywb|
    |rwyyyywr|
    |.oooooo.|
    |.mmmmmm.|]],
}, {
  stand = [[
    |rrrwwwwrrr|
    |rrwllllwrr|
    |bwllllllwb|
    |rwllllllwr|
    |bwllllyywb|
    |rwylyyyywr|
    |bwyyyyyywb|
    |soooooooos|
    |.mmmmmmmm.|
    |.mmmmmmmm.|]],
})

sprite("ending", {
  colors = {
    n = "#00005f",
    G = "#1c1c1c",
    s = "#8787af",
    m = "#ffffd7",
    a = "#5f5f87",
    r = "#ff5f5f",
    f = "#444444",
    F = "#585858",
    h = "#3a3a3a",
    H = "#303030",
    R = "#5f0000",
    k = "#121212",
    b = "#875f00",
    y = "#ffd787",
    l = "#ffffaf",
    t = "#d7af5f",
    u = "#af875f",
    v = "#875f5f",
    d = "#d75f00",
    o = "#ff8700",
    p = "#ff5f87",
    w = "#ffffff",
    B = "#0087d7",
  },
  stand = [[
    |nnnnnnnmmmnnnnnnnnsnnnnRRRRRRRRRRRRRRRRRRRRRRRRR|
    |nsnnnnmmmnnnnnnnnnnnnRRRRRRRRRRRRRRRRRRRRRRRRRRR|
    |nnnnnnmmnnnnnsnnnnnnnnnnkkkkkkkkkkkkkkkkkkkkkkkk|
    |nnsnnnmmmnnnnnnnnnnnnnnnhhhbbbbbbbbbbbhhhhhhhhhh|
    |nnnnnnnmmmnnnnnnnnnnnsnnHHHbylllllllybHHbbbbbbbH|
    |nnnnnannnnnnnnnnannnnnnnhhhbylllllllybhhbllbllbh|
    |nannnaraannnnaarannnannnhhhbydllldllybhhbllblybh|
    |nnaaaaaannnnnnaaaaaannnnHHHbydddddllybHHbbbbbbbH|
    |nnaaaaannnnnnnnaaaaannnnhhhbyokokollybhhbyybyybh|
    |nnannnannnnnnnnannnannnnhhhbyoopoolldbhhbyybyybh|
    |FGFGFGFGFGFGFGFGFGFGFGFGHHHbyldwdllldbHHFFFFFFFH|
    |FfFfFfFfFfFfFfFfFfFfFfFfhhhbydowodyydbhhhhhhhhhh|
    |FGFGFGFGFGFGFGFGFGFGFGFGhhhbydowodddywwwhhhhhhhh|
    |GGGGGGGGGGGGGGGGGGGGGGGGGGtttdwdwdttBBBBBGGGGGGG|
    |GGGGGGGGGGGGGGGGGGGGGGGGGuuuuuuuuuuuuBBBGGGGGGGG|
    |GGGGGGGGGGGGGGGGGGGGGGGvvvvvvvvvvvvvvvvvvvGGGGGG|]],
})
