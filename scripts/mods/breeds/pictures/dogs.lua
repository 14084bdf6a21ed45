-- The breeds of Nine Yards, each with its own colour and outline.

local terrier = { w = "#ffffff", g = "#d0d0d0", b = "#d7875f", k = "#121212" }
local sheepdog =
  { w = "#ffffff", l = "#d0d0d0", g = "#9e9e9e", d = "#6c6c6c", k = "#121212", p = "#ff5f87", z = "#afd7ff" }

sprite("mutt", {
  colors = { t = "#ffd787", b = "#875f5f", u = "#d7af5f", w = "#ffffd7", k = "#080808", p = "#ff5f87" },
  stand = [[
    |...b.|
    |t.ttt|
    |tbt@.|
    |t..t.|]],
  north = [[
    |...b.|
    |bttt.|
    |.t@t.|
    |.tbt.|]],
  south = [[
    |btttb|
    |tktkt|
    |.t@t.|
    |.t.t.|]],
}, {
  stand = [[
    |....b...|
    |...btkt.|
    |w..bttwk|
    |t...@ww.|
    |.tbb@@p.|
    |.ttbttt.|
    |.tu..ut.|
    |.w....w.|]],
  north = [[
    |......b.|
    |..ttttb.|
    |.btttt..|
    |.b@@@@..|
    |..tbbt..|
    |..bbbtww|
    |..tttt..|
    |..w..w..|]],
  south = [[
    |......b.|
    |.bttttb.|
    |bbkttk..|
    |b.twwt..|
    |..@kk@..|
    |..t@@t..|
    |..twwt..|
    |..w..w..|]],
}, {
  stand = [[
    |......b...|
    |.....tbt..|
    |....bbtkt.|
    |w...bbttwk|
    |t....ttwww|
    |.tbbb@@.p.|
    |.ttbbt@@..|
    |.ttttttw..|
    |.tu...ut..|
    |.ww...ww..|]],
  north = [[
    |.......b..|
    |...ttttb..|
    |..btttttb.|
    |.bbttttt..|
    |...@@@@...|
    |..tbbbtt.w|
    |..tbbbbt.t|
    |..ttbbttt.|
    |..tt..tt..|
    |..ww..ww..|]],
  south = [[
    |.......b..|
    |..bttttb..|
    |.bbttttt..|
    |.btkttkt..|
    |..ttwwtt..|
    |..@wkkw@..|
    |..t@pp@t..|
    |..ttwwtb..|
    |..tt..tt..|
    |..ww..ww..|]],
})

sprite("terrier", {
  colors = terrier,
  stand = [[
    |...b.|
    |.w.ww|
    |.ww@.|
    |.w.w.|]],
  north = [[
    |.b.b.|
    |.www.|
    |.b@w.|
    |.w.w.|]],
  south = [[
    |.b.b.|
    |wkwkw|
    |.w@w.|
    |.w.w.|]],
}, {
  stand = [[
    |........|
    |....bb..|
    |.w..bkw.|
    |.w..bwwk|
    |.wwb@ww.|
    |.wbbw@..|
    |.wwwww..|
    |.w...w..|]],
  north = [[
    |........|
    |..b..b..|
    |..bwwb..|
    |..wwww..|
    |..@@@@..|
    |..wbbw..|
    |..wwwww.|
    |..w..w..|]],
  south = [[
    |........|
    |.bb..bb.|
    |..bwwb..|
    |..kwwk..|
    |..wkkw..|
    |..@ww@..|
    |..w@@w..|
    |..w..w..|]],
}, {
  stand = [[
    |..........|
    |..........|
    |.....bb...|
    |..w..bbkw.|
    |.w...bwwwk|
    |.w...@wwww|
    |.wwbbw@.g.|
    |.wwbwww...|
    |.wwwwww...|
    |.wg..gw...|]],
  north = [[
    |..........|
    |..bb..bb..|
    |...bwwb...|
    |...bwwb...|
    |...wwww...|
    |...@@@@...|
    |...wbbw.w.|
    |...bbwww..|
    |...wwww...|
    |...w..w...|]],
  south = [[
    |..........|
    |..bb..bb..|
    |..bbwwbb..|
    |...kwwk...|
    |...wwww...|
    |...wkkw...|
    |...@ww@...|
    |...w@@w...|
    |...wwww...|
    |...w..w...|]],
})

sprite("terrierCrouching", {
  colors = terrier,
  stand = [[
    |.....|
    |.w...|
    |ww.b.|
    |ww@ww|]],
}, {
  stand = [[
    |........|
    |........|
    |w.......|
    |w.......|
    |wwb..bb.|
    |wbbw@bkw|
    |wwww@wwk|
    |w..wwww.|]],
}, {
  stand = [[
    |..........|
    |..........|
    |..........|
    |w.........|
    |.w........|
    |.wwb..bb..|
    |.wbbw@bbk.|
    |.wwww@bwwk|
    |.wgww@wwww|
    |ww...wwww.|]],
})

sprite("bulldog", {
  colors = { g = "#8787af", l = "#afafd7", d = "#5f5f87", w = "#ffffff", k = "#121212", p = "#ff5f87" },
  stand = [[
    |.....|
    |.g@ll|
    |gggww|
    |gg.g.|]],
  north = [[
    |.lll.|
    |g@@@g|
    |ggggg|
    |gg.gg|]],
  south = [[
    |.lll.|
    |lkwkl|
    |g@@@g|
    |gg.gg|]],
}, {
  stand = [[
    |........|
    |....d.ld|
    |...@llll|
    |.gg@llkl|
    |ggg@lwwk|
    |gdg@wwww|
    |gggggkw.|
    |ll..ll..|]],
  north = [[
    |........|
    |.dlllld.|
    |.llllll.|
    |g@@@@@@g|
    |gggddggg|
    |gggggggg|
    |gggllggg|
    |ll....ll|]],
  south = [[
    |........|
    |.dlllld.|
    |.lkllkl.|
    |glwkkwlg|
    |gwwwwwwg|
    |g@@@@@@g|
    |ggwwwwgg|
    |ll....ll|]],
}, {
  stand = [[
    |..........|
    |..........|
    |.....ddll.|
    |....@dllll|
    |g.gg@lllkl|
    |gggg@llwwk|
    |gdgd@lwwww|
    |gggg@@wkkw|
    |ggd..ggww.|
    |lll..lll..|]],
  north = [[
    |..........|
    |.ddlllldd.|
    |..llllll..|
    |.@llllll@.|
    |gg@@@@@@gg|
    |ggggddgggg|
    |ggdggggdgg|
    |gggggggggg|
    |gggdlldggg|
    |lll....lll|]],
  south = [[
    |..........|
    |.ddlllldd.|
    |.llllllll.|
    |.lkllllkl.|
    |glwwkkwwlg|
    |g@wwwwww@g|
    |g@wkppkw@g|
    |gg@@@@@@gg|
    |gggwwwwggg|
    |lll....lll|]],
})

sprite("bloodhound", {
  colors = { r = "#af5f5f", l = "#d7875f", b = "#5f0000", m = "#870000", k = "#121212", w = "#ffd7af" },
  stand = [[
    |.....|
    |lll@.|
    |lllml|
    |l.lmw|]],
  north = [[
    |.lll.|
    |ml@lm|
    |mlllm|
    |.l.l.|]],
  south = [[
    |.l@l.|
    |mlllm|
    |mlwlm|
    |..k..|]],
}, {
  stand = [[
    |........|
    |l.......|
    |lmmm@...|
    |llll@ll.|
    |lllllbkl|
    |lr.rlbll|
    |l..l.bbw|
    |w..w.b.k|]],
  north = [[
    |...ll...|
    |.bllllb.|
    |bbllllbb|
    |bb@@@@bb|
    |b.lmml.b|
    |..lmml..|
    |..llll..|
    |..w..w..|]],
  south = [[
    |...rr...|
    |..@@@@..|
    |.bllllb.|
    |bbkllkbb|
    |bbllllbb|
    |bb.ww.bb|
    |b.lwwl.b|
    |..lkkl..|]],
}, {
  stand = [[
    |..........|
    |..........|
    |l.........|
    |l.mmm@....|
    |lmmmm@lll.|
    |lllll@bbkl|
    |llllllbbll|
    |llr.rlbblw|
    |l.r..lbbww|
    |w.w..w.b.k|]],
  north = [[
    |....ll....|
    |..bllllb..|
    |.bbllllbb.|
    |.bbllllbb.|
    |bbb@@@@bbb|
    |bb.lmml.bb|
    |b.llmmll.b|
    |..llmmllll|
    |..ll..ll..|
    |..ww..ww..|]],
  south = [[
    |....l.....|
    |...rmmr...|
    |..@@@@@@..|
    |.bbllllbb.|
    |.bbkllkbb.|
    |bbbllllbbb|
    |bbblwwlbbb|
    |bb.lwwl.bb|
    |b.lwwwwl.b|
    |..w.kk.w..|]],
})

sprite("chihuahua", {
  colors = { c = "#ffd7af", p = "#ff87af", k = "#121212", w = "#ffffff" },
  stand = [[
    |..p.p|
    |..ccc|
    |.c@..|
    |.cc..|]],
  north = [[
    |.p.p.|
    |.ccc.|
    |..@..|
    |..c..|]],
  south = [[
    |pp.pp|
    |.ccc.|
    |..@..|
    |..c..|]],
}, {
  stand = [[
    |........|
    |..pp..pp|
    |..cp..pc|
    |...cccc.|
    |...ckckw|
    |.c.@cc..|
    |..ccc...|
    |..c.c...|]],
  north = [[
    |........|
    |.cc...cc|
    |.cc...cc|
    |..ccccc.|
    |...ccc..|
    |...@@@..|
    |...cccc.|
    |...c.c..|]],
  south = [[
    |........|
    |.pp...pp|
    |.cp...pc|
    |..ccccc.|
    |..kcwck.|
    |...@k@..|
    |...ccc..|
    |...c.c..|]],
}, {
  stand = [[
    |..........|
    |..cc....cc|
    |..cpp..ppc|
    |...ppccpp.|
    |....cccc..|
    |....ckckw.|
    |.c..@ccwk.|
    |..ccc@....|
    |..cccc....|
    |..c..c....|]],
  north = [[
    |..........|
    |.cc....cc.|
    |.ccc..ccc.|
    |..cccccc..|
    |...cccc...|
    |...cccc...|
    |....@@....|
    |...cccc.c.|
    |...ccccc..|
    |...c..c...|]],
  south = [[
    |..........|
    |.cc....cc.|
    |.cpp..ppc.|
    |..ppccpp..|
    |...cccc...|
    |...kcck...|
    |...cwwc...|
    |....@@....|
    |...cccc...|
    |...c..c...|]],
})

sprite("sheepdog", {
  colors = sheepdog,
  stand = [[
    |..ww.|
    |ggwww|
    |gg@wk|
    |g.gw.|]],
  north = [[
    |.www.|
    |gw@wg|
    |ggggg|
    |gl.lg|]],
  south = [[
    |.www.|
    |wwkww|
    |gw@wg|
    |ww.ww|]],
}, {
  stand = [[
    |....www.|
    |...wwwww|
    |.gglwlwl|
    |gggg@wwk|
    |gdgg@wwp|
    |ggdgww..|
    |gggdwww.|
    |l.lw.w.w|]],
  north = [[
    |..wwww..|
    |.wwwwww.|
    |.lwlwwl.|
    |gg@@@@gg|
    |gggggggg|
    |gdggdggd|
    |ggdggdgg|
    |.ww..ww.|]],
  south = [[
    |..wwww..|
    |.wwwwww.|
    |wwlwwlww|
    |lwwkkwwl|
    |glwppwlg|
    |gw@@@@wg|
    |gwwwwwwg|
    |.ww..ww.|]],
}, {
  stand = [[
    |......ww..|
    |.....wwww.|
    |....lwwwww|
    |.ggglwlwlw|
    |ggggg@wwwk|
    |ggdgg@wwww|
    |gggdgw@wp.|
    |gdgggwww..|
    |ggdgdwlww.|
    |ww.w.ww.w.|]],
  north = [[
    |...wwww...|
    |..wwwwww..|
    |.lwwwwwwl.|
    |.lwlwwlwl.|
    |gg@@@@@@gg|
    |gggggggggg|
    |gdggdggdgg|
    |ggdggdggdg|
    |gggdggdggg|
    |.www..www.|]],
  south = [[
    |...wwww...|
    |..wwwwww..|
    |.lwwwwwwl.|
    |.lwlwwlwl.|
    |glwwkkwwlg|
    |ggwwppwwgg|
    |gg@@@@@@gg|
    |gdwwwwwwdg|
    |g.wlwwlw.g|
    |.www..www.|]],
})

sprite("sheepdogAsleep", {
  colors = sheepdog,
  stand = [[
    |....z|
    |.....|
    |ggww.|
    |gg@ww|]],
}, {
  stand = [[
    |....zzzz|
    |......z.|
    |.....z..|
    |....zzzz|
    |.ggg....|
    |ggdg@ww.|
    |gdgg@lww|
    |ggwwwwwk|]],
}, {
  stand = [[
    |......zzzz|
    |........z.|
    |.......z..|
    |......zzzz|
    |..........|
    |..ggg.www.|
    |.ggdg@wwww|
    |gdggg@lwlw|
    |gggdg@wwww|
    |glwwgwwwwk|]],
})

sprite("hound", {
  colors = { k = "#080808", l = "#8a8a8a", t = "#af875f", r = "#ff0000", w = "#ffffff" },
  stand = [[
    |...k.|
    |..krk|
    |kkk@.|
    |k..k.|]],
  north = [[
    |.k.k.|
    |.kkk.|
    |.k@k.|
    |.k.k.|]],
  south = [[
    |.k.k.|
    |krkrk|
    |.k@k.|
    |.k.k.|]],
}, {
  stand = [[
    |....k...|
    |....kk..|
    |....krkk|
    |k.ll@ktw|
    |.kkkk@..|
    |.kk.kk..|
    |.k...k..|
    |.t...t..|]],
  north = [[
    |..k..k..|
    |..kkkk..|
    |..kkkk..|
    |..@@@@..|
    |.kkllkk.|
    |.kkkkkk.|
    |.kk..kk.|
    |.t....t.|]],
  south = [[
    |..k..k..|
    |..kkkk..|
    |..rkkr..|
    |..kttk..|
    |.@wttw@.|
    |.k@@@@k.|
    |.kk..kk.|
    |.t....t.|]],
}, {
  stand = [[
    |.....k....|
    |.....kk...|
    |.....kkrkk|
    |.....kkttt|
    |k.lll@kw.w|
    |.kkkkk@tt.|
    |.kkkkkk...|
    |.kk..kk...|
    |k.k..k.k..|
    |t.t..t.t..|]],
  north = [[
    |...k..k...|
    |...kkkk...|
    |...kkkk...|
    |...kkkk...|
    |..k@@@@k..|
    |..kkllkk..|
    |..kkllkk..|
    |..kkkkkk..|
    |..kk..kk..|
    |..t....t..|]],
  south = [[
    |..k....k..|
    |..kkkkkk..|
    |..krkkrk..|
    |...kttk...|
    |..@tkkt@..|
    |..@wttw@..|
    |..k@@@@k..|
    |..kkkkkk..|
    |..kk..kk..|
    |..t....t..|]],
})

sprite("pup", {
  colors = { t = "#d7af87", u = "#875f5f", b = "#5f0000", w = "#ffffd7", k = "#121212", p = "#ff5f87" },
  stand = [[
    |.....|
    |..ut.|
    |.t@tw|
    |.w.w.|]],
  north = [[
    |.....|
    |.utu.|
    |.t@t.|
    |.w.w.|]],
  south = [[
    |.....|
    |.utu.|
    |.twt.|
    |.w@w.|]],
}, {
  stand = [[
    |........|
    |........|
    |....tt..|
    |...btkt.|
    |.t.bttk.|
    |..tt@...|
    |..tttt..|
    |..w..w..|]],
  north = [[
    |........|
    |........|
    |...ttt..|
    |..btttb.|
    |..btttb.|
    |...@@@..|
    |...tttt.|
    |...w.w..|]],
  south = [[
    |........|
    |........|
    |...ttt..|
    |..bktkb.|
    |..bwkwb.|
    |...@p@..|
    |...ttt..|
    |...w.w..|]],
}, {
  stand = [[
    |..........|
    |..........|
    |..........|
    |.....ttt..|
    |....bbtkt.|
    |.t..bbtwk.|
    |..ttt@tp..|
    |..tttt@...|
    |..ttttt...|
    |..w...w...|]],
  north = [[
    |..........|
    |..........|
    |...tttt...|
    |..bttttb..|
    |..bttttb..|
    |..bttttb..|
    |...@@@@...|
    |...tttt.t.|
    |...ttttt..|
    |...w..w...|]],
  south = [[
    |..........|
    |..........|
    |...tttt...|
    |..bttttb..|
    |..bkttkb..|
    |..bwkkwb..|
    |...@pp@...|
    |...t@@t...|
    |...tttt...|
    |...w..w...|]],
})
