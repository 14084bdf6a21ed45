std = "lua54"
max_line_length = 120

-- Scripts see no files, processes or bytecode.
files["scripts"] = {
  not_globals = {
    "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package", "warn",
  },
  globals = { "memory", "store" },
  read_globals = {
    "ask", "award", "call", "command", "condition", "defaultHook", "emit", "extend", "hook", "kind", "level",
    "link", "lose", "newHook", "newParams", "oneOf", "paint", "params", "refuse", "say", "sprite",
    "status", "win", "world",
  },
}
files["levels"] = files["scripts"]
files["examples"] = files["scripts"]
files["benches/home"] = files["scripts"]

-- It defines those globals with empty bodies, and a type cannot be split over lines.
files["scripts/api.lua"] = {
  ignore = { "11.", "12.", "212", "241", "431" },
  max_comment_line_length = false,
}
