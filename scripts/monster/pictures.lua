-- What is in the dungeon, and the floor of its rooms.

local stairs = { l = "#afffaf", g = "#5faf5f", d = "#005f00", k = "#080808" }

sprite("hero", {
  colors = {
    c = "#00afd7",
    b = "#0087af",
    f = "#ffd7af",
    w = "#ffffff",
    k = "#121212",
    s = "#af875f",
    y = "#ffff5f",
  },
  stand = [[
    |..c.y|
    |.cccs|
    |..f.s|
    |.cccs|]],
}, {
  stand = [[
    |...c...y|
    |..ccc..s|
    |bcccccbs|
    |..kfk..s|
    |..fwf.cf|
    |.ccwcccs|
    |.fcccb.s|
    |.ccccb.s|]],
}, {
  stand = [[
    |....c...y.|
    |...cc..ywy|
    |...ccb..y.|
    |.bccccb.s.|
    |..fkfk..s.|
    |..fwww..s.|
    |.ccwwwccf.|
    |.fccwcb.s.|
    |..ccccb.s.|
    |.cccccbbs.|]],
})

sprite("sword", {
  colors = { w = "#ffffff", c = "#87afff", y = "#ffd700", b = "#af5f00" },
  stand = [[
    |...ww|
    |y.wc.|
    |.yc..|
    |b.y..|]],
}, {
  stand = [[
    |......ww|
    |.....wwc|
    |....wwc.|
    |.y.wwc..|
    |.yywc...|
    |..yy....|
    |.b.yy...|
    |y.......|]],
}, {
  stand = [[
    |..........|
    |.......ww.|
    |......wwc.|
    |.....wwc..|
    |..y.wwc...|
    |..yywc....|
    |...yy.....|
    |..b.yy....|
    |.y........|
    |..........|]],
})

sprite("stones", {
  colors = { m = "#ff5fff", v = "#af00d7", w = "#ffffff", p = "#ffafff" },
  stand = [[
    |..w..|
    |.pmv.|
    |.mv.p|
    |p..mv|]],
}, {
  stand = [[
    |...w....|
    |..pwm...|
    |.ppmmv..|
    |.pmmvv.w|
    |..mvv...|
    |...v.pm.|
    |.pm.pmvv|
    |.mv..vv.|]],
}, {
  stand = [[
    |..........|
    |....w...w.|
    |...pwm....|
    |..ppmmv...|
    |..pmmvv...|
    |...mvv.p..|
    |.w..v.pwm.|
    |.pm..pmmvv|
    |pmvv..mvv.|
    |.vv....v..|]],
})

sprite("monster", {
  colors = { r = "#ff0000", d = "#af0000", w = "#ffffd7", y = "#ffff00", k = "#121212" },
  stand = [[
    |w...w|
    |ryryr|
    |.rwr.|
    |.d.d.|]],
}, {
  stand = [[
    |.w....w.|
    |.wrrrrw.|
    |.ryrryr.|
    |.rrrrrr.|
    |rrwkkwrr|
    |r.rrrr.r|
    |..dddd..|
    |.dd..dd.|]],
}, {
  stand = [[
    |.w......w.|
    |.wwrrrrww.|
    |..rrrrrr..|
    |..ryrryr..|
    |.rrrrrrrr.|
    |rrrwkkwrrr|
    |rd.rrrr.dr|
    |w.rrrrrr.w|
    |..dd..dd..|
    |.ddd..ddd.|]],
})

sprite("boss", {
  colors = { o = "#ff8700", d = "#d75f00", r = "#af0000", y = "#ffd75f", w = "#ffffff", k = "#121212" },
  stand = [[
    |r..oy|
    |rr.oo|
    |.ooy.|
    |oo.o.|]],
}, {
  stand = [[
    |r...w.w.|
    |rr..ooo.|
    |rrr.okoo|
    |rdrrooww|
    |.rrooy..|
    |o.oooyo.|
    |ooooyy..|
    |..d..d..|]],
}, {
  stand = [[
    |r....w.w..|
    |rr...oooo.|
    |rrr..okooo|
    |rdrr.oowkw|
    |rdrdrooy..|
    |.rrrooyy..|
    |o..oooyyo.|
    |o.ooooyy.w|
    |.oooooyo..|
    |..dd..dd..|]],
})

sprite("prize", {
  colors = { y = "#ffd700", l = "#ffffaf", o = "#d78700", b = "#875f00" },
  stand = [[
    |ylyyo|
    |.lyo.|
    |..y..|
    |.ooo.|]],
}, {
  stand = [[
    |.llyyyo.|
    |yllyyyoy|
    |y.lyyo.y|
    |.ylyyoy.|
    |...yo...|
    |...yo...|
    |..yyyo..|
    |..bbbb..|]],
}, {
  stand = [[
    |..........|
    |..llyyyo..|
    |yyllyyyoyy|
    |y.llyyyo.y|
    |.yylyyyoy.|
    |...yyyo...|
    |....yo....|
    |....yo....|
    |...yyyo...|
    |..bbbbbb..|]],
})

sprite("stairsUp", {
  colors = stairs,
  stand = [[
    |...ll|
    |..llg|
    |.llgg|
    |llggg|]],
}, {
  stand = [[
    |........|
    |......ll|
    |......gg|
    |....llgd|
    |....gggd|
    |..llgggd|
    |..gggggd|
    |llgggggd|]],
}, {
  stand = [[
    |..........|
    |.......ll.|
    |.......gd.|
    |.....llgd.|
    |.....gggd.|
    |...llgggd.|
    |...gggggd.|
    |.llgggggd.|
    |.gggggggd.|
    |..........|]],
})

sprite("stairsDown", {
  colors = stairs,
  stand = [[
    |ggggg|
    |lkkkk|
    |lgkkk|
    |lgdkk|]],
}, {
  stand = [[
    |gggggggg|
    |gkkkkkkg|
    |glkkkkkg|
    |glkkkkkg|
    |glggkkkg|
    |glggkkkg|
    |glggddkg|
    |gggggggg|]],
}, {
  stand = [[
    |..........|
    |.gggggggg.|
    |.llkkkkkg.|
    |.llkkkkkg.|
    |.llggkkkg.|
    |.llggkkkg.|
    |.llggddkg.|
    |.llggddkg.|
    |.gggggggg.|
    |..........|]],
})

sprite("plainGround", {
  colors = { f = "#1c1c1c", s = "#262626", w = "#4e4e4e", d = "#3a3a3a" },
  stand = {
    [[
      |ddddd|
      |dffff|
      |fffff|
      |fffff|]],
    [[
      |ddwdd|
      |dffff|
      |fffsf|
      |fffff|]],
    [[
      |ddddw|
      |dffff|
      |fffff|
      |fsfff|]],
  },
}, {
  stand = {
    [[
      |wwwdwwwd|
      |dfffffff|
      |wfssffff|
      |ffssffff|
      |ffffffff|
      |fffffssf|
      |wffffssf|
      |dfffffff|]],
    [[
      |wdwwwdww|
      |dfffffff|
      |wffffssf|
      |fffffssf|
      |ffffffff|
      |ffssffff|
      |wfssffff|
      |dfffffff|]],
    [[
      |wwdwwwwd|
      |dfffffff|
      |wfffffff|
      |fffsssff|
      |fffsssff|
      |ffffffff|
      |wfffffss|
      |dfffffff|]],
  },
}, {
  stand = {
    [[
      |wwwwdwwwwd|
      |dddddddddd|
      |wfffffffff|
      |dfsssfffff|
      |ffsssfffff|
      |ffffffffff|
      |ffffffsssf|
      |dfffffsssf|
      |wfffffffff|
      |wfffffffff|]],
    [[
      |wwdwwwwdww|
      |dddddddddd|
      |wfffffffff|
      |dfffffsssf|
      |ffffffsssf|
      |ffffffffff|
      |ffsssfffff|
      |dfsssfffff|
      |wfffffffff|
      |wfffffffff|]],
    [[
      |wwwdwwwwwd|
      |dddddddddd|
      |wfffffffff|
      |dfffffffff|
      |ffffsssfff|
      |ffffsssfff|
      |ffffffffff|
      |dfssffffss|
      |wfssffffss|
      |wfffffffff|]],
  },
})

---@param flight AnyEntity
hook("stairs.look", function(flight, look, previous)
  previous()
  look.sprite = flight.leads == "up" and "stairsUp" or "stairsDown"
end)
