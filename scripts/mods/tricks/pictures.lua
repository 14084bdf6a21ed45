-- The box.

sprite("box", {
  colors = { c = "#d7af5f", m = "#af875f", k = "#303030", d = "#875f00", t = "#ffd787" },
  stand = [[
    |t...t|
    |ckkkc|
    |ccccc|
    |mmmmm|]],
}, {
  stand = [[
    |........|
    |t......t|
    |ttmmmmtt|
    |.ckkkkc.|
    |.ckkkkc.|
    |.ccttcc.|
    |.cccccc.|
    |.mmmmmm.|]],
}, {
  stand = [[
    |..........|
    |t........t|
    |ttmmmmmmtt|
    |.tddddddt.|
    |.ckkkkkkc.|
    |.ckkkkkkc.|
    |.cccttccc.|
    |.cccttccc.|
    |.ccccccdc.|
    |.mmmmmmmm.|]],
})
