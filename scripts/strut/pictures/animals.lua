-- The cat in its three moods, and the plain dog awake and asleep.

local ginger = { o = "#ff8700", y = "#ffaf5f", d = "#d75f00", w = "#ffffd7", k = "#121212", p = "#ff5f87" }
local tan = {
  t = "#d7af87",
  u = "#af875f",
  m = "#875f5f",
  b = "#5f0000",
  w = "#ffffd7",
  k = "#121212",
  p = "#ff5f87",
  z = "#afd7ff",
}

sprite("cat", {
  colors = ginger,
  stand = [[
    |..o.o|
    |y.ooo|
    |ooow.|
    |o..o.|]],
  north = [[
    |.o.o.|
    |.ooo.|
    |.odoy|
    |.ooo.|]],
  south = [[
    |.o.o.|
    |.ooo.|
    |yowo.|
    |.owo.|]],
}, {
  stand = [[
    |...o...o|
    |y..ooooo|
    |o..okoko|
    |o..oywyo|
    |ododoow.|
    |.oooooo.|
    |.od..do.|
    |.w....w.|]],
  north = [[
    |.o...o..|
    |.ooooo.y|
    |.oodoo.o|
    |..ooo..o|
    |.oddoo.o|
    |.oooooo.|
    |.odddo..|
    |.w...w..|]],
  south = [[
    |.o...o..|
    |.ooooo.y|
    |.okoko.o|
    |.oywyo.o|
    |..owo..o|
    |.oowooo.|
    |.oowoo..|
    |..w.w...|]],
}, {
  stand = [[
    |.yy..o...o|
    |o....yoooy|
    |o....okoko|
    |o....oypyo|
    |.ododowww.|
    |.ododooww.|
    |.oooooooo.|
    |.ood..doo.|
    |.o.d..d.o.|
    |.w.y..y.w.|]],
  north = [[
    |..o...o...|
    |..ooooo...|
    |..ododo.yy|
    |..ooooo..o|
    |...ooo...o|
    |..odddo..o|
    |..ooooooo.|
    |..odddo...|
    |..oo.oo...|
    |..w...w...|]],
  south = [[
    |..o...o...|
    |..yoooy...|
    |..okoko.yy|
    |..oypyo..o|
    |...www...o|
    |..oowoo..o|
    |..dowodoo.|
    |..oowoo...|
    |..oo.oo...|
    |..ww.ww...|]],
})

sprite("catStrut", {
  colors = ginger,
  stand = [[
    |w.o.o|
    |o.ooo|
    |ooow.|
    |.o..y|]],
}, {
  stand = [[
    |ww.o...o|
    |o..ooooo|
    |o..okoko|
    |o..oywyo|
    |o...oww.|
    |ododooow|
    |.ooooo..|
    |w...w...|]],
}, {
  stand = [[
    |.ww..o...o|
    |.o...yoooy|
    |.o...okoko|
    |.o...oypyo|
    |.o....www.|
    |.ododooww.|
    |.ododooooo|
    |.ooooooo.w|
    |oo.d..o...|
    |w..y..w...|]],
})

sprite("catPanic", {
  colors = ginger,
  stand = [[
    |.w.w.|
    |yoooo|
    |oo.ow|
    |o...o|]],
}, {
  stand = [[
    |w.w.w...|
    |yoyo....|
    |yodo...o|
    |oooooooo|
    |oo.owowo|
    |oo.okoko|
    |o...opo.|
    |w...w.w.|]],
}, {
  stand = [[
    |w..w.w....|
    |yw.yoy....|
    |yyodooo..o|
    |yoododoooo|
    |.ooooowowo|
    |.ooo.okoko|
    |.oo..ooooo|
    |.oo...opo.|
    |.o....o.o.|
    |w.....w..w|]],
})

sprite("dog", {
  colors = tan,
  stand = [[
    |..mt.|
    |t.mtt|
    |ttt@.|
    |t..t.|]],
  north = [[
    |.ttt.|
    |mtttm|
    |.t@t.|
    |.t.t.|]],
  south = [[
    |mtttm|
    |tktkt|
    |.t@t.|
    |.t.t.|]],
}, {
  stand = [[
    |....tt..|
    |...btkt.|
    |t..bttwk|
    |t..b@ww.|
    |.ttt@@p.|
    |.tttttt.|
    |.tu..ut.|
    |.w....w.|]],
  north = [[
    |..tttt..|
    |.bttttb.|
    |.bttttb.|
    |..@@@@..|
    |..tuut..|
    |..tuutww|
    |..tttt..|
    |..w..w..|]],
  south = [[
    |..tttt..|
    |bbkttkbb|
    |b.twwt.b|
    |..wkkw..|
    |..@pp@..|
    |..t@@t..|
    |..twwt..|
    |..w..w..|]],
}, {
  stand = [[
    |..........|
    |.....ttt..|
    |....bbtkt.|
    |t...bbttwk|
    |t...bbtwww|
    |.tuuu@@.p.|
    |.ttttt@@..|
    |.ttttttw..|
    |.tu...ut..|
    |.ww...ww..|]],
  north = [[
    |...tttt...|
    |..bttttb..|
    |.bbttttbb.|
    |.b.tttt.b.|
    |...@@@@...|
    |..ttuutt.w|
    |..ttuutt.t|
    |..ttttttt.|
    |..tt..tt..|
    |..ww..ww..|]],
  south = [[
    |...tttt...|
    |.bbttttbb.|
    |.bbkttkbb.|
    |.bttwwttb.|
    |...wkkw...|
    |..@@pp@@..|
    |..tt@@tt..|
    |..ttwwtt..|
    |..tt..tt..|
    |..ww..ww..|]],
})

sprite("dogAsleep", {
  colors = tan,
  stand = [[
    |....z|
    |.....|
    |.ttm.|
    |tt@tt|]],
}, {
  stand = [[
    |....zzzz|
    |......z.|
    |.....z..|
    |....zzzz|
    |.ttt....|
    |tuut@bt.|
    |tttt@bkt|
    |uwwtwwww|]],
}, {
  stand = [[
    |......zzzz|
    |........z.|
    |.......z..|
    |......zzzz|
    |..........|
    |..ttt.ttt.|
    |.tuut@bbtt|
    |ttttt@bbkt|
    |tuttt@btwk|
    |wwuwwtwww.|]],
})
