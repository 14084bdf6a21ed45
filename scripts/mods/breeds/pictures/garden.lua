-- Garden scenery: what blocks the way looks solid, and what can be walked on looks flat.

sprite("hedge", {
  colors = { g = "#005f00", l = "#008700", d = "#005f00", k = "#121212" },
  stand = {
    [[
      |gllgl|
      |lgglg|
      |gdggd|
      |kkdkk|]],
    [[
      |lggll|
      |glggg|
      |dggdg|
      |kdkkk|]],
    [[
      |gllgg|
      |lgggl|
      |ggdgd|
      |kkkdk|]],
  },
}, {
  stand = {
    [[
      |gllgglgg|
      |llgglllg|
      |ggggglgg|
      |gkllgggk|
      |ggglgkgg|
      |kgggkggk|
      |dkgdkdgk|
      |kkkkkkkk|]],
    [[
      |llggglll|
      |lgglgglg|
      |ggllggkg|
      |kgggglgg|
      |gglkgggg|
      |gkgggkgk|
      |kdkgdkdk|
      |kkkkkkkk|]],
    [[
      |gglllggl|
      |glllggll|
      |gglgglgg|
      |kgggkggk|
      |ggllggkg|
      |gkggkggg|
      |kdkdkgdk|
      |kkkkkkkk|]],
  },
}, {
  stand = {
    [[
      |gllggglllg|
      |lllgglllgg|
      |glggkglggg|
      |gggllgggkg|
      |kglllggggg|
      |ggglggkllg|
      |gkggggggkg|
      |kggkdgkggk|
      |dkdkkdkdkd|
      |kkkkkkkkkk|]],
    [[
      |llgglllggl|
      |lgggllggll|
      |gglggggkgg|
      |glllgkgggg|
      |gglgggllgk|
      |kgggkglggg|
      |ggkggggkgg|
      |gkdgkdggkd|
      |kdkdkkdkdk|
      |kkkkkkkkkk|]],
    [[
      |gglllggllg|
      |glllggglgg|
      |gglggkgggl|
      |kggggglllg|
      |gglllgglgg|
      |gglggkgggk|
      |kgggkggkgg|
      |gkgkdgkdgk|
      |kdkdkkdkkd|
      |kkkkkkkkkk|]],
  },
})

sprite("shed", {
  colors = { r = "#875f5f", l = "#af5f5f", d = "#5f0000" },
  stand = [[
    |lrrrr|
    |ddddd|
    |rrlrr|
    |ddddd|]],
}, {
  stand = [[
    |llldllld|
    |rrrdrrrd|
    |rrrdrrrd|
    |drdddrdd|
    |ldllldll|
    |rdrrrdrr|
    |rdrrrdrr|
    |dddrdddr|]],
}, {
  stand = [[
    |lllldlllld|
    |lrrrdlrrrd|
    |rrrrdrrrrd|
    |rrrrdrrrrd|
    |drrdddrrdd|
    |lldlllldll|
    |rrdlrrrdlr|
    |rrdrrrrdrr|
    |rrdrrrrdrr|
    |rdddrrdddr|]],
})

sprite("barrel", {
  colors = {
    k = "#121212",
    t = "#303030",
    g = "#6c6c6c",
    b = "#005f87",
    c = "#5f87af",
    r = "#870000",
    o = "#af5f00",
    s = "#8a8a8a",
  },
  stand = {
    [[
      |.ggg.|
      |gkkkg|
      |tgggt|
      |kkkkk|]],
    [[
      |kccck|
      |bcccb|
      |bbbbb|
      |kkkkk|]],
    [[
      |kgggk|
      |rgggr|
      |rrrrr|
      |kkkkk|]],
  },
}, {
  stand = {
    [[
      |.tggggt.|
      |tgkkkkgt|
      |tggggggt|
      |kttttttk|
      |tggggggt|
      |kttttttk|
      |tggggggt|
      |kkkkkkkk|]],
    [[
      |.kcccck.|
      |kcbkbbck|
      |kbccccbk|
      |kbbbbbbk|
      |kccccbck|
      |kcbbbbbk|
      |kbbbbbbk|
      |kkkkkkkk|]],
    [[
      |.kssssk.|
      |kskggggk|
      |krssssrk|
      |krorrrrk|
      |kkkkkkkk|
      |krorrork|
      |krorrrrk|
      |kkkkkkkk|]],
  },
}, {
  stand = {
    [[
      |..gggggg..|
      |.ggkkkkgg.|
      |tggkkkkggt|
      |ttggggggtt|
      |kttttttttk|
      |tgkkkkkkgt|
      |ttggggggtt|
      |kttttttttk|
      |tgtgtgtgtt|
      |kkkkkkkkkk|]],
    [[
      |..kcccck..|
      |.kcbbkbck.|
      |kcbbbbbbck|
      |kbccccccbk|
      |kbbbbbbbbk|
      |kbcbbbbbbk|
      |kccccccbck|
      |kbcbbbbbbk|
      |kbbbbbbbbk|
      |kkkkkkkkkk|]],
    [[
      |..kssssk..|
      |.ksgkggsk.|
      |ksggggggsk|
      |krssssssrk|
      |krorrrrrrk|
      |krorrrorrk|
      |kttttttttk|
      |krorrrrork|
      |krorrrrrrk|
      |kkkkkkkkkk|]],
  },
})

sprite("cabbage", {
  colors = { l = "#5faf87", g = "#00875f", d = "#005f5f", k = "#1c1c1c" },
  stand = [[
    |.gg..|
    |gllg.|
    |dggdk|
    |.kkk.|]],
}, {
  stand = [[
    |........|
    |..gggg..|
    |.gdllgg.|
    |.glllgg.|
    |.dlgldg.|
    |.gdllgd.|
    |.kdggdk.|
    |..kkkk..|]],
}, {
  stand = [[
    |..........|
    |...gggg...|
    |.ggdlllgg.|
    |.gdlllldg.|
    |ggdlgglldg|
    |gddllglgdg|
    |dggdllgdgd|
    |kdggddggdk|
    |.kddggddk.|
    |..kkkkkk..|]],
})

sprite("flowerbed", {
  colors = {
    g = "#008700",
    d = "#005f00",
    k = "#1c1c1c",
    p = "#d75faf",
    v = "#875fd7",
    y = "#d7d787",
    b = "#875f5f",
  },
  stand = {
    [[
      |gpggg|
      |gggvg|
      |ggggg|
      |kbbbk|]],
    [[
      |gggpg|
      |gvggg|
      |ggggg|
      |kbbbk|]],
    [[
      |ggpgg|
      |ggggg|
      |vgggg|
      |kbbbk|]],
  },
}, {
  stand = {
    [[
      |.pg..gg.|
      |pypggvgg|
      |gpggvyvg|
      |ggdggvgd|
      |gvggpggg|
      |dggdggdg|
      |bbbkbbbk|
      |kkkkkkkk|]],
    [[
      |.gg..vg.|
      |ggvgvyvg|
      |gggggvgg|
      |gpgdgggd|
      |pypggpgg|
      |gpgdgggd|
      |bbbkbbbk|
      |kkkkkkkk|]],
    [[
      |.g.pg.g.|
      |ggpypggv|
      |vggpgggg|
      |ggdggvgd|
      |gpggvyvg|
      |ggdggvgg|
      |bbbkbbbk|
      |kkkkkkkk|]],
  },
}, {
  stand = {
    [[
      |..p...gg..|
      |gpypgggvgg|
      |ggpgggvyvg|
      |gggdgggvgg|
      |gvgggpgggd|
      |vyvgpypggg|
      |gvgggpggpg|
      |dggdggdggd|
      |bbbbkbbbbk|
      |kkkkkkkkkk|]],
    [[
      |.gg...v...|
      |ggpggvyvgg|
      |gpypggvggg|
      |ggpgdgggpg|
      |dgggggdggg|
      |ggvgggpggd|
      |gvyvgpypgg|
      |dgvgdgpgdg|
      |bbbbkbbbbk|
      |kkkkkkkkkk|]],
    [[
      |..gg..p.g.|
      |gvgggpypgg|
      |vyvgggpggg|
      |gvggdggggd|
      |ggggpgggvg|
      |dggpypgvyv|
      |gpggpgggvg|
      |ggdggdgdgg|
      |bbbbkbbbbk|
      |kkkkkkkkkk|]],
  },
})

sprite("flap", {
  colors = { r = "#875f5f", l = "#af5f5f", d = "#5f0000", w = "#9e9e9e", c = "#5fafd7", k = "#121212" },
  stand = [[
    |rwwwr|
    |wcccw|
    |w...w|
    |w...w|]],
}, {
  stand = [[
    |llldllll|
    |rwwwwwwr|
    |rwccccwr|
    |dwkkkkwd|
    |lw....wd|
    |rw....wd|
    |rw....wd|
    |dw....wd|]],
}, {
  stand = [[
    |lllldlllld|
    |lrwwwwwwrd|
    |rwwccccwwd|
    |rwccccccwd|
    |dwkkkkkkwd|
    |lw......wl|
    |rw......wr|
    |rw......wr|
    |rw......wr|
    |rw......wr|]],
})

sprite("water", {
  colors = { b = "#005faf", l = "#0087d7", h = "#5fafd7" },
  stand = {
    [[
      |bbbbb|
      |bllbb|
      |bbbbb|
      |bbbbb|]],
    [[
      |bbbbb|
      |bbbbb|
      |bbbll|
      |bbbbb|]],
    [[
      |bbllb|
      |bbbbb|
      |bbbbb|
      |lbbbb|]],
  },
}, {
  stand = {
    [[
      |bbbbbbbb|
      |bbllbbbb|
      |blbblbbb|
      |bbbbbbbb|
      |bbbbbbbb|
      |bbbbblhl|
      |bbbbbbbb|
      |bbbbbbbb|]],
    [[
      |bbbbbbbb|
      |bbbbbbbb|
      |bbbbllbb|
      |bbblbblb|
      |bbbbbbbb|
      |bbbbbbbb|
      |lllbbbbb|
      |bbbbbbbb|]],
    [[
      |bbbbbbbb|
      |bbbbblhb|
      |bbbbbbbb|
      |bbbbbbbb|
      |bbllbbbb|
      |blbbllbb|
      |bbbbbbbb|
      |bbbbbbbb|]],
  },
}, {
  stand = {
    [[
      |bbbbbbbbbb|
      |bbllbbbbbb|
      |blbbllbbbb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |bbbbbblhbb|
      |bbbbblbbll|
      |bbbbbbbbbb|
      |bbbbbbbbbb|]],
    [[
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |bbbbbllbbb|
      |bbbblbbllb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |blllbbbbbb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|]],
    [[
      |bbbbbbbbbb|
      |bbbbbblhlb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |bbbbbbbbbb|
      |bbllbbbbbb|
      |blbbllbbbb|
      |bbbbbbbbbb|
      |bbbbbbbllb|
      |bbbbbbbbbb|]],
  },
})

sprite("path", {
  colors = { s = "#444444", d = "#3a3a3a" },
  stand = [[
    |ssssd|
    |ssssd|
    |ssssd|
    |ddddd|]],
}, {
  stand = [[
    |sssssssd|
    |sssssssd|
    |sssssssd|
    |sssssssd|
    |sssssssd|
    |sssssssd|
    |sssssssd|
    |dddddddd|]],
}, {
  stand = [[
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |sssssssssd|
    |dddddddddd|]],
})

sprite("grass", {
  colors = { g = "#008700", l = "#5f875f", y = "#5faf5f", d = "#005f00" },
  stand = {
    [[
      |.y...|
      |.l.y.|
      |gl.lg|
      |gdgld|]],
    [[
      |...y.|
      |.y.l.|
      |.lglg|
      |dlgdg|]],
  },
}, {
  stand = {
    [[
      |.y....y.|
      |.l..y.l.|
      |.l..l.l.|
      |yg.lg.gy|
      |lg.lg.gl|
      |lgyg.lgl|
      |gdlgdlgg|
      |gdggdgdg|]],
    [[
      |...y...y|
      |y..l...l|
      |l..l.y.l|
      |l.lg.l.g|
      |g.lg.lgg|
      |gyg.lg.g|
      |glgdlgld|
      |dggdgdgd|]],
  },
}, {
  stand = {
    [[
      |.y.....y..|
      |.l..y..l..|
      |.l..l..l.y|
      |.g.lg.lg.l|
      |yg.lg.lg.l|
      |lg.g.yg.lg|
      |l.yg.lg.lg|
      |gdlg.lgygd|
      |gdlgdgdlgd|
      |gdgdggdgdg|]],
    [[
      |...y....y.|
      |y..l....l.|
      |l..l..y.l.|
      |l..g..l.g.|
      |g.lg.lg.gy|
      |g.lg.lg.gl|
      |.yg.yg.lgl|
      |glgdlgdlgd|
      |gldglgdgdg|
      |dgdggdggdg|]],
  },
})
