-- The three grounds, and what stands in every yard.

sprite("greenGround", {
  colors = { g = "#005f00", t = "#008700", c = "#008700" },
  stand = {
    [[
      |ggggg|
      |ggggg|
      |ggggg|
      |ggggc|]],
    [[
      |ggggg|
      |ggggg|
      |ggggg|
      |ggggc|]],
    [[
      |ggggg|
      |gtggg|
      |ggggg|
      |ggggc|]],
    [[
      |ggggg|
      |ggggg|
      |ggggg|
      |ggggc|]],
  },
}, {
  stand = {
    [[
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggc|]],
    [[
      |gggggggg|
      |gggggggg|
      |ggtggggg|
      |ggtggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggc|]],
    [[
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggc|]],
    [[
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |ggggtggg|
      |gggggggg|
      |gggggggg|
      |gggggggc|]],
  },
}, {
  stand = {
    [[
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
    [[
      |gggggggggg|
      |gggggggggg|
      |ggtgtggggg|
      |gggtgggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
    [[
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggtgggg|
      |gggggtgggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
    [[
      |gggggggggg|
      |gggggggggg|
      |ggggggtggg|
      |ggggggtggg|
      |gggggggggg|
      |gggggggggg|
      |ggtggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
  },
})

sprite("brownGround", {
  colors = { g = "#875f00", t = "#5f5f00", c = "#875f5f" },
  stand = {
    [[
      |ggggg|
      |ggggg|
      |ggggg|
      |ggggc|]],
    [[
      |ggggg|
      |gttgg|
      |ggggg|
      |ggggc|]],
    [[
      |ggggg|
      |ggggg|
      |ggggg|
      |ggggc|]],
    [[
      |ggggg|
      |ggggg|
      |ggtgg|
      |ggggc|]],
  },
}, {
  stand = {
    [[
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |ggggttgg|
      |gggggggg|
      |gggggggc|]],
    [[
      |gggggggg|
      |gggggggg|
      |gtttgggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggc|]],
    [[
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |ggtggggg|
      |gggggggg|
      |gggggggc|]],
    [[
      |gggggggg|
      |gggttggg|
      |gggggggg|
      |gggggggg|
      |gggggggg|
      |gttggggg|
      |gggggggg|
      |gggggggc|]],
  },
}, {
  stand = {
    [[
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggtttgg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
    [[
      |gggggggggg|
      |gggggggggg|
      |gtttgggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggttggg|
      |gggggggggg|
      |gggggggggc|]],
    [[
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |ggtggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
    [[
      |gggggggggg|
      |gggggttggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gtttgggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggg|
      |gggggggggc|]],
  },
})

sprite("grayGround", {
  colors = { g = "#4e4e4e", t = "#585858", c = "#444444" },
  stand = {
    [[
      |ggggc|
      |ggggc|
      |ggggc|
      |ccccc|]],
    [[
      |ggggc|
      |gtggc|
      |ggggc|
      |ccccc|]],
    [[
      |ttggc|
      |ggggc|
      |ggggc|
      |ccccc|]],
    [[
      |ggggc|
      |ggggc|
      |ggggc|
      |ccccc|]],
  },
}, {
  stand = {
    [[
      |tttggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |cccccccc|]],
    [[
      |gggggggc|
      |gggggggc|
      |gttggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |cccccccc|]],
    [[
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |ggggcggc|
      |gggggcgc|
      |gggggcgc|
      |cccccccc|]],
    [[
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggggggc|
      |gggttggc|
      |gggggggc|
      |gggggggc|
      |cccccccc|]],
  },
}, {
  stand = {
    [[
      |ttttgggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |cccccccccc|]],
    [[
      |gggggggggc|
      |gggggggggc|
      |gttggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggttggc|
      |gggggggggc|
      |gggggggggc|
      |cccccccccc|]],
    [[
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggcgggc|
      |ggggggcggc|
      |ggggggcggc|
      |cccccccccc|]],
    [[
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |ggggtttggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |gggggggggc|
      |cccccccccc|]],
  },
})

sprite("tree", {
  colors = { g = "#008700", l = "#5faf00", h = "#87d75f", k = "#1c1c1c", b = "#875f00", m = "#5f0000" },
  stand = [[
    |.lll.|
    |lhllg|
    |glggk|
    |.kbk.|]],
}, {
  stand = [[
    |..llll..|
    |.lhhllg.|
    |llhllggg|
    |lllglggk|
    |kgggggkk|
    |.kkgkkk.|
    |...bm...|
    |.kbbmkk.|]],
}, {
  stand = [[
    |...llll...|
    |.llhhlllg.|
    |.lhhllglg.|
    |llllllgggg|
    |lglllggggk|
    |ggglgggkgk|
    |.kggggkkk.|
    |..kkbmkk..|
    |....bm....|
    |..kbbmmkk.|]],
})

sprite("fence", {
  colors = { w = "#af875f", l = "#d7af87", d = "#875f5f", k = "#303030" },
  stand = [[
    |..l..|
    |wwwww|
    |..w..|
    |.kwk.|]],
}, {
  stand = [[
    |...ll...|
    |...wd...|
    |wwwwdwww|
    |...wd...|
    |...wd...|
    |wwwwdwww|
    |...wd...|
    |..kwdk..|]],
}, {
  stand = [[
    |....ll....|
    |....wd....|
    |....wd....|
    |wwwwwdwwww|
    |dddkwdkddd|
    |....wd....|
    |....wd....|
    |wwwwwdwwww|
    |....wd....|
    |...kwdk...|]],
})

sprite("catnip", {
  colors = { m = "#5fffaf", g = "#00d787", p = "#d787ff", v = "#af5fff", w = "#ffffff", k = "#121212" },
  stand = [[
    |p.w.p|
    |mpppm|
    |.mmm.|
    |..g..|]],
}, {
  stand = [[
    |...w....|
    |.w.pp.w.|
    |.p.vp.p.|
    |.vpmmpv.|
    |m.mmmm.m|
    |mmkggkmm|
    |.mmggmm.|
    |..kggk..|]],
}, {
  stand = [[
    |....w.....|
    |.w..pp..w.|
    |.pp.vp.pp.|
    |.vp.pv.pv.|
    |..vmmmmv..|
    |mm.mggm.mm|
    |mmmkggkmmm|
    |.gmmggmmg.|
    |..kgggmk..|
    |..kkggkk..|]],
})

sprite("bone", {
  colors = { w = "#ffffff", l = "#d7d7af", k = "#303030" },
  stand = [[
    |.....|
    |l...l|
    |lllll|
    |l...l|]],
}, {
  stand = [[
    |........|
    |........|
    |ww....ww|
    |wwwwwwww|
    |wwllllww|
    |ll....ll|
    |........|
    |........|]],
}, {
  stand = [[
    |..........|
    |..........|
    |..........|
    |.ww....ww.|
    |.wwwwwwww.|
    |..wwwwww..|
    |.wwllllww.|
    |.llk..kll.|
    |..........|
    |..........|]],
})
